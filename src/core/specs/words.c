#include "src/core/specs/words.h"

#include <string.h>

/* Not <ctype.h>, whose answers change with a script's setlocale(). */
static char lower(char c)
{
	return (char) (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static bool is_digit(char c)
{
	return c >= '0' && c <= '9';
}

static bool is_in_word(char c)
{
	return is_digit(c) || (lower(c) >= 'a' && lower(c) <= 'z');
}

size_t opencl_trademark_size(opencl_bytes text)
{
	static const char *const marks[] = {"(r)", "(tm)"};

	for (size_t i = 0; i < OPENCL_COUNT(marks); i++) {
		size_t size = 0;
		while (marks[i][size] && size < text.size && lower(text.data[size]) == marks[i][size]) {
			size++;
		}
		if (!marks[i][size]) {
			return size;
		}
	}
	return 0;
}

static bool add_word(opencl_words *words, const char *word, size_t size)
{
	size_t used = strlen(words->text);

	if (used + size + 2 > sizeof(words->text)) {
		return false;
	}
	if (used) {
		words->text[used++] = ' ';
	}
	for (size_t i = 0; i < size; i++) {
		words->text[used++] = lower(word[i]);
	}
	words->text[used] = '\0';
	return true;
}

void opencl_words_add(opencl_words *words, opencl_bytes text)
{
	for (size_t at = 0; at < text.size;) {
		size_t size = 0;
		while (at + size < text.size && is_in_word(text.data[at + size])) {
			size++;
		}
		if (!size) {
			size = opencl_trademark_size((opencl_bytes){text.data + at, text.size - at});
		} else if (!add_word(words, text.data + at, size)) {
			return;
		}
		at += size ? size : 1;
	}
}

opencl_words opencl_words_of(opencl_bytes text)
{
	opencl_words words = {""};

	opencl_words_add(&words, text);
	return words;
}

/* Where the pattern's first alternative ends in the text, or NULL. */
static const char *match_alternative(const char *text, const char *pattern)
{
	for (; *pattern && *pattern != '|'; pattern++) {
		bool matches;
		switch (*pattern) {
			case ' ':
				text += *text == ' ';
				continue;
			case '*':
				text += strcspn(text, " ");
				continue;
			case '#':
				matches = is_digit(*text);
				break;
			case '?':
				matches = is_in_word(*text);
				break;
			case '[':
				matches = *text >= pattern[1] && *text <= pattern[3];
				pattern += 4;
				break;
			default:
				matches = *text == *pattern;
		}
		if (!matches) {
			return NULL;
		}
		text++;
	}
	return is_in_word(*text) ? NULL : text;
}

/* The length of the longest match at the start of the text, or 0. */
static size_t match(const char *text, const char *pattern)
{
	size_t longest = 0;

	for (const char *rest = pattern; rest; rest = strchr(rest, '|')) {
		rest += *rest == '|';
		const char *end = match_alternative(text, rest);
		if (end && (size_t) (end - text) > longest) {
			longest = (size_t) (end - text);
		}
	}
	return longest;
}

static const char *next_word(const char *text)
{
	text += strcspn(text, " ");
	return text + (*text == ' ');
}

opencl_bytes opencl_words_find(const opencl_words *words, const char *pattern)
{
	for (const char *word = words->text; *word; word = next_word(word)) {
		size_t size = match(word, pattern);
		if (size) {
			return (opencl_bytes){word, size};
		}
	}
	return (opencl_bytes){NULL, 0};
}

bool opencl_words_have(const opencl_words *words, const char *pattern)
{
	return opencl_words_find(words, pattern).data != NULL;
}

bool opencl_words_are(const opencl_words *words, const char *pattern)
{
	return words->text[0] && !words->text[match(words->text, pattern)];
}

opencl_words opencl_words_without(const opencl_words *words, const char *pattern)
{
	opencl_words rest = {""};

	for (const char *word = words->text; *word; word = next_word(word)) {
		size_t size = match(word, pattern);
		if (!size) {
			add_word(&rest, word, strcspn(word, " "));
		}
		word += size;
	}
	return rest;
}
