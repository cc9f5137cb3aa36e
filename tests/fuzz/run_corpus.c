/* Stands in for libFuzzer: gives the target each file in a folder, once. */

#include "fuzz.h"

int main(int argc, char **argv)
{
    PathList corpus = {0};
    require(argc == 2 && !folder_list(argv[1], "", &corpus) && corpus.count > 0,
            "the argument is a folder of inputs");
    for (int i = 0; i < corpus.count; i++) {
        Bytes bytes = {0};
        fprintf(stderr, "%s\n", corpus.paths[i]);
        require(!file_read(corpus.paths[i], INT32_MAX, &bytes), "an input can be read");
        LLVMFuzzerTestOneInput((const uint8_t *)bytes.data, bytes.size);
        free(bytes.data);
    }
    path_list_free(&corpus);
    return 0;
}
