/* XML files as trees, read with expat. A map, its tilesets and its templates share one XmlFiles,
 * which reads each of them once and owns every node. A zeroed XmlFiles is empty.
 *
 * Every function here takes NULL for a node that is not there. */
#pragma once

#include <kodama/csv/problems.h>

enum { XML_MAX_FILES = 1024 };

typedef struct XmlNode XmlNode;

struct XmlNode {
    const char *file;
    XmlNode *parent, *first_child, *next;
    XmlNode *made_before; /* links every node, newest first */
    char *text;           /* what comes before its first child; NULL if nothing does */
    int text_size, text_capacity;
    int line;
    char name[]; /* then each attribute's name and value, and last an empty name */
};

typedef struct {
    char *paths[XML_MAX_FILES];
    XmlNode *roots[XML_MAX_FILES];
    int count;
    XmlNode *last_made;
    size_t used_bytes;
} XmlFiles;

/* NULL, with an error, unless it is well-formed XML whose outermost element has that name. */
const XmlNode *xml_load(XmlFiles *files, const char *path, const char *name, Problems *problems);
void xml_free(XmlFiles *files);

bool xml_is(const XmlNode *node, const char *name);
Place xml_place(const XmlNode *node);

/* The first child, or the next sibling, that has the name. */
const XmlNode *xml_child(const XmlNode *node, const char *name);
const XmlNode *xml_next(const XmlNode *node, const char *name);

/* "" if there is none. */
const char *xml_attribute(const XmlNode *node, const char *name);
const char *xml_text(const XmlNode *node);
