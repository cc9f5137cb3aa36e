#include "xml.h"

#include <kodama/csv/csv.h>

#include <errno.h>
#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 64, MAX_TREE_BYTES = 128 * 1024 * 1024 };

typedef struct {
    XML_Parser expat;
    XmlFiles *files;
    const char *path;
    XmlNode *root, *open, *last_closed;
    int depth;
    const char *refusal;
} Reader;

static void refuse(Reader *reader, const char *why)
{
    reader->refusal = why;
    XML_StopParser(reader->expat, XML_FALSE);
}

/* False, with a refusal, once the trees are past their limit. */
static bool count_bytes(Reader *reader, size_t bytes)
{
    reader->files->used_bytes += bytes;
    if (reader->files->used_bytes > MAX_TREE_BYTES) {
        refuse(reader, "the map is past the limit of 128 MB in memory; in Tiled, set Map > Map "
                       "Properties > Tile Layer Format to CSV");
    }
    return !reader->refusal;
}

static char *put_string(char *to, const char *text)
{
    size_t size = strlen(text) + 1;
    memcpy(to, text, size);
    return to + size;
}

static XmlNode *make_node(Reader *reader, const char *name, const char **attributes)
{
    size_t size = sizeof(XmlNode) + strlen(name) + 2;
    for (int i = 0; attributes[i]; i++) {
        size += strlen(attributes[i]) + 1;
    }
    if (!count_bytes(reader, size)) {
        return NULL;
    }
    XmlNode *node = memory_alloc(size);
    char *end = put_string(node->name, name);
    for (int i = 0; attributes[i]; i++) {
        end = put_string(end, attributes[i]);
    }
    node->file = reader->path;
    node->line = (int)XML_GetCurrentLineNumber(reader->expat);
    node->made_before = reader->files->last_made;
    reader->files->last_made = node;
    return node;
}

static void on_open(void *context, const char *name, const char **attributes)
{
    Reader *reader = context;
    if (++reader->depth > MAX_DEPTH) {
        refuse(reader, "elements are nested past the limit of 64 deep");
    }
    XmlNode *node = make_node(reader, name, attributes);
    if (!node) {
        return;
    }
    node->parent = reader->open;
    if (reader->last_closed) {
        reader->last_closed->next = node;
    } else {
        *(reader->open ? &reader->open->first_child : &reader->root) = node;
    }
    reader->open = node;
    reader->last_closed = NULL;
}

static void on_close(void *context, const char *name)
{
    (void)name;
    Reader *reader = context;
    if (!reader->refusal) {
        reader->depth--;
        reader->last_closed = reader->open;
        reader->open = reader->open->parent;
    }
}

static void on_text(void *context, const char *text, int length)
{
    Reader *reader = context;
    XmlNode *node = reader->open;
    if (reader->refusal || node->first_child || !count_bytes(reader, (size_t)length)) {
        return;
    }
    node->text = array_reserve(node->text, &node->text_capacity, node->text_size + length + 1, 1);
    memcpy(node->text + node->text_size, text, (size_t)length);
    node->text_size += length;
}

/* Old maps name a DTD, which is never fetched. No real map defines entities of its own, and those
 * can make a small file expand without end. */
static void on_doctype(void *context, const char *name, const char *system_id,
                       const char *public_id, int has_definitions)
{
    (void)name, (void)system_id, (void)public_id;
    if (has_definitions) {
        refuse(context, "a DOCTYPE with definitions of its own is not read; remove it");
    }
}

static XmlNode *parse(XmlFiles *files, const char *path, Bytes bytes, Problems *problems)
{
    Reader reader = {.expat = XML_ParserCreate(NULL), .files = files, .path = path};
    if (!reader.expat) {
        memory_exhausted();
    }
    XML_SetUserData(reader.expat, &reader);
    XML_SetElementHandler(reader.expat, on_open, on_close);
    XML_SetCharacterDataHandler(reader.expat, on_text);
    XML_SetStartDoctypeDeclHandler(reader.expat, on_doctype);
    if (XML_Parse(reader.expat, bytes.data, (int)bytes.size, XML_TRUE) != XML_STATUS_OK) {
        Place place = {path, (int)XML_GetCurrentLineNumber(reader.expat), 0};
        enum XML_Error code = XML_GetErrorCode(reader.expat);
        if (code == XML_ERROR_NO_MEMORY) {
            memory_exhausted();
        } else if (reader.refusal) {
            problems_error(problems, place, "%s", reader.refusal);
        } else if (code == XML_ERROR_NO_ELEMENTS && reader.open) {
            problems_error(problems, place, "the file is cut short inside the <%s> of line %d",
                           reader.open->name, reader.open->line);
        } else {
            problems_error(problems, place, "this is not sound XML: %s", XML_ErrorString(code));
        }
        reader.root = NULL;
    }
    XML_ParserFree(reader.expat);
    return reader.root;
}

static XmlNode *read_file(XmlFiles *files, const char *path, Problems *problems)
{
    Bytes bytes = {0};
    XmlNode *root = NULL;
    FileError error = file_read(path, CSV_MAX_BYTES, &bytes);
    if (error == EFBIG) {
        problems_error(problems, (Place){.file = path}, "the file is past the limit of 16 MB");
    } else if (error) {
        problems_file_error(problems, path, "open", error);
    } else {
        root = parse(files, path, bytes, problems);
    }
    free(bytes.data);
    return root;
}

const XmlNode *xml_load(XmlFiles *files, const char *path, const char *name, Problems *problems)
{
    int index = 0;
    while (index < files->count && strcmp(files->paths[index], path) != 0) {
        index++;
    }
    if (index == XML_MAX_FILES) {
        problems_error(problems, (Place){.file = path},
                       "the map is past the limit of 1,024 tilesets and templates");
        return NULL;
    }
    if (index == files->count) {
        files->paths[index] = string_copy(path);
        files->roots[files->count++] = read_file(files, files->paths[index], problems);
    }
    const XmlNode *root = files->roots[index];
    if (root && !xml_is(root, name)) {
        problems_error(problems, xml_place(root), "this file holds a <%s>, not a <%s> of Tiled's",
                       root->name, name);
        return NULL;
    }
    return root;
}

void xml_free(XmlFiles *files)
{
    while (files->last_made) {
        XmlNode *node = files->last_made;
        files->last_made = node->made_before;
        free(node->text);
        free(node);
    }
    while (files->count > 0) {
        free(files->paths[--files->count]);
    }
}

bool xml_is(const XmlNode *node, const char *name)
{
    return node && strcmp(node->name, name) == 0;
}

Place xml_place(const XmlNode *node)
{
    return node ? (Place){node->file, node->line, 0} : (Place){0};
}

static const XmlNode *first_named(const XmlNode *node, const char *name)
{
    while (node && !xml_is(node, name)) {
        node = node->next;
    }
    return node;
}

const XmlNode *xml_child(const XmlNode *node, const char *name)
{
    return node ? first_named(node->first_child, name) : NULL;
}

const XmlNode *xml_next(const XmlNode *node, const char *name)
{
    return node ? first_named(node->next, name) : NULL;
}

static const char *after(const char *text)
{
    return text + strlen(text) + 1;
}

const char *xml_attribute(const XmlNode *node, const char *name)
{
    for (const char *key = node ? after(node->name) : ""; key[0]; key = after(after(key))) {
        if (strcmp(key, name) == 0) {
            return after(key);
        }
    }
    return "";
}

const char *xml_text(const XmlNode *node)
{
    return node && node->text ? node->text : "";
}
