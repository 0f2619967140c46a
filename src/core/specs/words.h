/* Names reduced to lower-case words with one space between them, and the patterns that the tables match them with.
 *
 * A pattern lists alternatives between bars, and each matches whole words only. In it, # is a digit, ? is any letter
 * or digit, [2-7] is a range, * is the rest of a word, and a space may be missing: "navi 2#" matches "NAVI22". */
#ifndef OPENCL_WORDS_H
#define OPENCL_WORDS_H

#include "src/core/base/bytes.h"

/* Starts zeroed. */
typedef struct {
	char text[384];
} opencl_words;

/* Adds as many whole words as fit, leaving out "(R)" and "(TM)". */
void opencl_words_add(opencl_words *words, opencl_bytes text);
opencl_words opencl_words_of(opencl_bytes text);
opencl_words opencl_words_without(const opencl_words *words, const char *pattern);

/* The first run of words that matches, or nothing. */
opencl_bytes opencl_words_find(const opencl_words *words, const char *pattern);
bool opencl_words_have(const opencl_words *words, const char *pattern);

/* Whether one alternative matches all of the words. */
bool opencl_words_are(const opencl_words *words, const char *pattern);

/* The length of the "(R)" or "(TM)" that the text starts with, or 0. */
size_t opencl_trademark_size(opencl_bytes text);

#endif
