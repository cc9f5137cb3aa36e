#include "ogg_writer.h"

#include <support/unit.h>

#include <kodama/os/memory.h>

#include <vorbis/vorbisenc.h>

#include <math.h>
#include <stdlib.h>

static const double FULL_TURN = 6.283185307179586;

typedef struct {
    Tone tone;
    ogg_stream_state stream;
    Bytes file;
} Writer;

static void append(Bytes *file, const unsigned char *bytes, long size)
{
    file->data = memory_resize(file->data, file->size + (size_t)size + 1, 1);
    memcpy(file->data + file->size, bytes, (size_t)size);
    file->size += (size_t)size;
}

static void put_packet(Writer *writer, ogg_packet packet, bool ends_page)
{
    if (writer->tone.spoil) {
        writer->tone.spoil(&packet);
    }
    ogg_stream_packetin(&writer->stream, &packet);
    ogg_page page;
    while ((ends_page ? ogg_stream_flush : ogg_stream_pageout)(&writer->stream, &page)) {
        append(&writer->file, page.header, page.header_len);
        append(&writer->file, page.body, page.body_len);
    }
}

static void put_sound(Writer *writer, vorbis_dsp_state *state)
{
    Tone tone = writer->tone;
    float **channels = vorbis_analysis_buffer(state, tone.frames);
    for (int channel = 0; channel < tone.channels; channel++) {
        for (int i = 0; i < tone.frames; i++) {
            double time = (double)i / tone.rate;
            channels[channel][i] = (float)(0.3 * sin(FULL_TURN * (tone.hertz + 40 * time) * time));
        }
    }
    if (tone.frames > 0) {
        vorbis_analysis_wrote(state, tone.frames);
    }
    vorbis_analysis_wrote(state, 0);
    vorbis_block block;
    vorbis_block_init(state, &block);
    while (vorbis_analysis_blockout(state, &block) == 1) {
        ogg_packet packet;
        vorbis_analysis(&block, &packet);
        put_packet(writer, packet, packet.packetno % 8 == 0);
    }
    vorbis_block_clear(&block);
}

Bytes tone_encode(Tone tone)
{
    tone.rate = tone.rate ? tone.rate : 44100;
    tone.channels = tone.channels ? tone.channels : 1;
    Writer writer = {.tone = tone};
    vorbis_info info;
    vorbis_comment comment;
    vorbis_dsp_state state;
    vorbis_info_init(&info);
    vorbis_comment_init(&comment);
    if (tone.comment) {
        vorbis_comment_add(&comment, tone.comment);
    }
    assert_int_equal(vorbis_encode_init_vbr(&info, tone.channels, tone.rate, tone.quality), 0);
    vorbis_analysis_init(&state, &info);
    ogg_stream_init(&writer.stream, tone.serial);
    ogg_packet headers[3];
    vorbis_analysis_headerout(&state, &comment, &headers[0], &headers[1], &headers[2]);
    for (int i = 0; i < 3; i++) {
        put_packet(&writer, headers[i], true);
    }
    put_sound(&writer, &state);
    ogg_stream_clear(&writer.stream);
    vorbis_dsp_clear(&state);
    vorbis_comment_clear(&comment);
    vorbis_info_clear(&info);
    return writer.file;
}

const char *tone_write(TempFolder *folder, const char *name, Tone tone)
{
    Bytes file = tone_encode(tone);
    const char *path = temp_write_bytes(folder, name, file.data, file.size);
    free(file.data);
    return path;
}
