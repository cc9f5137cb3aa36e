/* libpng reports an error by a long jump. Each function that sets one up therefore does nothing
 * else, and whatever has to be freed afterwards lives in a struct of its caller's. */

#include <kodama/view/image_file.h>

#include <kodama/os/file.h>

#include <png.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_BYTES = 64 * 1024 * 1024, SIGNATURE_SIZE = 8, BIT_DEPTH = 8 };

typedef enum { READ_HEADER, READ_AS_IT_IS, READ_FIRST_COLOR_CLEAR } ReadMode;

typedef struct {
    png_structp png;
    png_infop info;
    Bytes unread;
    uint8_t *rows; /* of palette indexes: one row, or all of them if the file is interlaced */
    Image image;
    ReadMode mode;
} Decoder;

typedef struct {
    png_structp png;
    png_infop info;
    Color *row;
    Bytes file;
    size_t capacity;
} Encoder;

typedef enum { DECODED, TOO_LARGE, DAMAGED } DecodeResult;

/* These two take the place of libpng's own handlers, which print to standard error. */
static void on_error(png_structp png, const char *message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *message)
{
    (void)png;
    (void)message;
}

static void read_bytes(png_structp png, png_bytep into, size_t size)
{
    Bytes *unread = png_get_io_ptr(png);
    if (size > unread->size) {
        png_error(png, "cut short");
    }
    memcpy(into, unread->data, size);
    *unread = (Bytes){unread->data + size, unread->size - size};
}

static void read_palette(const Decoder *decoder, Color palette[PALETTE_SIZE])
{
    png_colorp colors = NULL;
    png_bytep alphas = NULL;
    int color_count = 0;
    int alpha_count = 0;
    png_get_PLTE(decoder->png, decoder->info, &colors, &color_count);
    png_get_tRNS(decoder->png, decoder->info, &alphas, &alpha_count, NULL);
    bool has_alpha = false;
    for (int i = 0; i < color_count; i++) {
        uint8_t alpha = i < alpha_count ? alphas[i] : UINT8_MAX;
        palette[i] = (Color){colors[i].red, colors[i].green, colors[i].blue, alpha};
        has_alpha |= alpha != UINT8_MAX;
    }
    if (!has_alpha && decoder->mode == READ_FIRST_COLOR_CLEAR) {
        palette[0].a = 0;
    }
}

/* Each row is packed as soon as it is whole, so an atlas never lies in memory at its full size. */
static void read_packed(Decoder *decoder, int passes)
{
    Image *image = &decoder->image;
    Color palette[PALETTE_SIZE] = {0};
    read_palette(decoder, palette);
    png_set_packing(decoder->png);
    png_read_update_info(decoder->png, decoder->info);
    image->packed = packed_image_create(image->width, image->height, palette);
    bool is_interlaced = passes > 1;
    decoder->rows = memory_array(is_interlaced ? (size_t)image->height : 1, (size_t)image->width);
    for (int pass = 1; pass <= passes; pass++) {
        for (int y = 0; y < image->height; y++) {
            uint8_t *row = &decoder->rows[is_interlaced ? y * image->width : 0];
            png_read_row(decoder->png, row, NULL);
            if (pass == passes) {
                packed_image_add_row(image->packed, row);
            }
        }
    }
}

static void read_plain(Decoder *decoder, int passes)
{
    Image *image = &decoder->image;
    png_set_expand(decoder->png);
    png_set_strip_16(decoder->png);
    png_set_gray_to_rgb(decoder->png);
    png_set_add_alpha(decoder->png, UINT8_MAX, PNG_FILLER_AFTER);
    png_read_update_info(decoder->png, decoder->info);
    image->pixels = memory_array((size_t)image->width * (size_t)image->height, sizeof(Color));
    for (int pass = 1; pass <= passes; pass++) {
        for (int y = 0; y < image->height; y++) {
            png_read_row(decoder->png, (png_bytep)&image->pixels[(ptrdiff_t)y * image->width],
                         NULL);
        }
    }
}

static DecodeResult read_image(Decoder *decoder)
{
    png_structp png = decoder->png;
    png_set_read_fn(png, &decoder->unread, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Checking every index against the palette's length is slow, and a stray one is only clear. */
    png_set_check_for_invalid_index(png, 0);
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32,
                   PNG_OPTION_ON); /* Each chunk's own checksum is enough. */
#endif
    /* Notes and colour profiles are never used, and may unpack to any size. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, decoder->info);
    Image *image = &decoder->image;
    image->width = (int)png_get_image_width(png, decoder->info);
    image->height = (int)png_get_image_height(png, decoder->info);
    if (image->width > IMAGE_MAX_SIDE || image->height > IMAGE_MAX_SIDE) {
        return TOO_LARGE;
    }
    if (decoder->mode == READ_HEADER) {
        return DECODED;
    }
    int passes = png_set_interlace_handling(png);
    if (png_get_color_type(png, decoder->info) == PNG_COLOR_TYPE_PALETTE) {
        read_packed(decoder, passes);
    } else {
        read_plain(decoder, passes);
    }
    png_read_end(png, NULL);
    return DECODED;
}

static DecodeResult try_read_image(Decoder *decoder)
{
    if (setjmp(png_jmpbuf(decoder->png))) {
        return DAMAGED;
    }
    return read_image(decoder);
}

static DecodeResult decode(Bytes file, ReadMode mode, Image *image)
{
    Decoder decoder = {.unread = file, .mode = mode};
    decoder.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning);
    decoder.info = png_create_info_struct(decoder.png);
    if (!decoder.info) {
        memory_exhausted();
    }
    DecodeResult result = try_read_image(&decoder);
    png_destroy_read_struct(&decoder.png, &decoder.info, NULL);
    free(decoder.rows);
    if (result == DECODED) {
        *image = decoder.image;
    } else {
        image_free(&decoder.image);
    }
    return result;
}

static bool read_file(const char *path, ReadMode mode, Image *image, ImageFileSize *size,
                      Problems *problems)
{
    Place place = {.file = path};
    if (!file_is_regular_or_report(path, problems)) {
        return false;
    }
    Bytes file = {0};
    FileError error = file_read(path, MAX_FILE_BYTES, &file);
    if (error) {
        problems_file_error(problems, path, "open", error);
        return false;
    }
    bool is_png =
        file.size >= SIGNATURE_SIZE && png_sig_cmp((png_bytep)file.data, 0, SIGNATURE_SIZE) == 0;
    DecodeResult result = is_png ? decode(file, mode, image) : DAMAGED;
    *size = (ImageFileSize){(int64_t)image->width * image->height, (int64_t)file.size};
    free(file.data);
    if (!is_png) {
        problems_error(problems, place, "not a PNG image");
    } else if (result == TOO_LARGE) {
        problems_error(problems, place, "an image may be at most %d pixels wide and high",
                       IMAGE_MAX_SIDE);
    } else if (result == DAMAGED) {
        problems_error(problems, place, "cannot decode the image: it is cut short or damaged");
    }
    return result == DECODED;
}

bool image_file_decode(const char *path, Image *image, Problems *problems)
{
    return read_file(path, READ_FIRST_COLOR_CLEAR, image, &(ImageFileSize){0}, problems);
}

bool image_file_decode_as_it_is(const char *path, Image *image, Problems *problems)
{
    return read_file(path, READ_AS_IT_IS, image, &(ImageFileSize){0}, problems);
}

bool image_file_measure(const char *path, ImageFileSize *size, Problems *problems)
{
    *size = (ImageFileSize){0};
    return read_file(path, READ_HEADER, &(Image){0}, size, problems);
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    Encoder *encoder = png_get_io_ptr(png);
    Bytes *file = &encoder->file;
    if (file->size + size > encoder->capacity) {
        encoder->capacity = 2 * (file->size + size);
        file->data = memory_resize(file->data, encoder->capacity, 1);
    }
    memcpy(file->data + file->size, bytes, size);
    file->size += size;
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void write_image(Encoder *encoder, const Image *image, int scale)
{
    png_structp png = encoder->png;
    int width = image->width * scale;
    png_set_write_fn(png, encoder, write_bytes, flush_nothing);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, encoder->info, (png_uint_32)width, (png_uint_32)(image->height * scale),
                 BIT_DEPTH, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, encoder->info);
    encoder->row = memory_array((size_t)width, sizeof(Color));
    for (int y = 0; y < image->height * scale; y++) {
        for (int x = 0; x < width; x++) {
            encoder->row[x] = image_pixel(image, x / scale, y / scale);
        }
        png_write_row(png, (png_bytep)encoder->row);
    }
    png_write_end(png, NULL);
}

static bool try_write_image(Encoder *encoder, const Image *image, int scale)
{
    if (setjmp(png_jmpbuf(encoder->png))) {
        return false;
    }
    write_image(encoder, image, scale);
    return true;
}

/* The file is made in memory, so that it can be written whole or not at all. */
bool image_file_save(const Image *image, int scale, const char *path, Problems *problems)
{
    Encoder encoder = {0};
    encoder.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning);
    encoder.info = png_create_info_struct(encoder.png);
    if (!encoder.info) {
        memory_exhausted();
    }
    bool encoded = try_write_image(&encoder, image, scale);
    png_destroy_write_struct(&encoder.png, &encoder.info);
    FileError error = encoded ? file_write(path, encoder.file.data, encoder.file.size) : 0;
    if (!encoded) {
        problems_error(problems, (Place){.file = path}, "cannot encode the image");
    } else if (error) {
        problems_file_error(problems, path, "write", error);
    }
    free(encoder.row);
    free(encoder.file.data);
    return encoded && !error;
}
