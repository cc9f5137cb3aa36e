#include <kodama/packing/pack_rating.h>

#include <kodama/review/review.h>
#include <kodama/sim/bells.h>
#include <kodama/stage/proof.h>

#include <math.h>
#include <stdlib.h>

Route route_of_proof(const StageFile *file, const atomic_bool *cancel)
{
    RunResult result = proof_play(&file->stage, &file->proof, cancel);
    if (result.state != STATE_CLEARED) {
        return (Route){0};
    }
    return (Route){input_to_ticks(&file->proof, result.ticks), result.ticks};
}

int stage_rate(const Stage *stage, Route known, int threads, const atomic_bool *cancel)
{
    Review review = review_stage(stage, &(ReviewOptions){.max_ticks = REVIEW_TICKS,
                                                         .threads = threads,
                                                         .known = known,
                                                         .difficulty_only = true,
                                                         .cancel = cancel});
    bool is_rated = review.verdict == VERDICT_SOLVED && !is_cancelled(cancel);
    int tenths = is_rated ? (int)lround(review.difficulty * 10) : NOT_RATED;
    review_free(&review);
    return tenths;
}

static bool load(StageFile *file, const char *path, const char *assets)
{
    Problems told_on_entering = {0};
    bool loaded = stage_file_load(file, path, assets, &told_on_entering);
    problems_free(&told_on_entering);
    return loaded;
}

static void play_proof(const char *path, const char *assets, PackRating *rating,
                       const atomic_bool *cancel)
{
    StageFile file;
    if (!load(&file, path, assets)) {
        rating->broken++;
        return;
    }
    bool holds = proof_play(&file.stage, &file.proof, cancel).state == STATE_CLEARED;
    rating->proved += holds;
    rating->failed += !holds && input_ticks(&file.proof) > 0;
    rating->bells += bells_of(&file.stage).count;
    stage_file_free(&file);
}

static void add_difficulty(PackRating *rating, int difficulty)
{
    if (difficulty != NOT_RATED) {
        rating->easiest = rating->rated > 0 ? int_min(rating->easiest, difficulty) : difficulty;
        rating->hardest = int_max(rating->hardest, difficulty);
        rating->rated++;
    }
}

void pack_rate(const Pack *pack, const char *assets, PackRating *rating, const atomic_bool *cancel)
{
    const PackPlace *places = pack->places;
    for (int i = 0; i < pack->campaign->place_count && !is_cancelled(cancel); i++) {
        add_difficulty(rating, places[i].difficulty);
        if (places[i].path) {
            play_proof(places[i].path, assets, rating, cancel);
        }
    }
    rating->has_proofs = !is_cancelled(cancel);
    for (int i = 0; i < pack->campaign->place_count && !is_cancelled(cancel); i++) {
        StageFile file;
        if (places[i].path && places[i].difficulty == NOT_RATED &&
            load(&file, places[i].path, assets)) {
            Route known = route_of_proof(&file, cancel);
            add_difficulty(rating, stage_rate(&file.stage, known, 1, cancel));
            free(known.held);
            stage_file_free(&file);
        }
    }
    rating->is_done = !is_cancelled(cancel);
}
