/* The options of a speaker. All but its face and its text are for a village. */
#pragma once

enum { SPEAKER_WHO, SPEAKER_TEXT, SPEAKER_SELLS, SPEAKER_AFTER, SPEAKER_UNTIL };

/* What talking to it offers for sale. */
typedef enum { STALL_NONE, STALL_HEARTS, STALL_AMULETS, STALL_CLOTHES } Stall;
