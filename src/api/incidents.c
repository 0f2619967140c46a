/* cl_get_card_events() and cl_clear_card(). */
#include "src/api/cards.h"
#include "src/api/compute/errors.h"
#include "src/api/fields.h"
#include "src/api/text.h"
#include "src/core/incidents/events.h"
#include "src/core/incidents/incidents.h"

#include "zend_exceptions.h"

/* A monitor takes a request in its next round. In seconds. */
#define CLEARING_WAIT (OPENCL_LONGEST_INTERVAL + 1)

static void event_array(zval *result, const opencl_event *event, const php_opencl_cards *cards)
{
	const char *card = opencl_event_card_id(event, &cards->list, cards->inputs.sample);
	opencl_bytes rest = opencl_string_bytes(event->codes), code;
	zval codes;

	array_init(&codes);
	while (opencl_next_word(&rest, " ", &code)) {
		add_next_index_str(&codes, php_opencl_utf8(code));
	}
	array_init(result);
	add_assoc_double(result, "time", event->time);
	php_opencl_add_text(result, "card", card ? card : "");
	add_assoc_str(result, "kind", php_opencl_utf8(opencl_string_bytes(event->kind)));
	add_assoc_str(result, "health", php_opencl_utf8(opencl_string_bytes(event->health)));
	add_assoc_zval(result, "codes", &codes);
	add_assoc_str(result, "message", php_opencl_utf8(opencl_string_bytes(event->message)));
}

PHP_FUNCTION(cl_get_card_events)
{
	ZEND_PARSE_PARAMETERS_NONE();

	php_opencl_update_feed();
	if (!OPENCL_G(feed).path) {
		RETURN_EMPTY_ARRAY();
	}
	const php_opencl_cards *cards = php_opencl_cards_get(0);
	/* The feed keeps the events, so that nothing leaks where the arrays run into the memory limit. */
	opencl_buffer *events = &OPENCL_G(feed).bytes;

	opencl_buffer_free(events);
	*events = opencl_events_load(OPENCL_G(feed).path).items;
	array_init(return_value);
	for (size_t i = 0; i < OPENCL_ITEMS(*events, opencl_event); i++) {
		zval entry;
		event_array(&entry, (const opencl_event *) events->data + i, cards);
		add_next_index_zval(return_value, &entry);
	}
	opencl_buffer_free(events);
}

/* Borrowed until the next call; or NULL. */
static const opencl_gpu *find_card(const zend_string *id)
{
	const php_opencl_cards *cards = php_opencl_cards_get(PHP_OPENCL_WITH_STATUS);

	for (const opencl_card *card = cards->list.items; card < cards->list.items + cards->list.count; card++) {
		if (php_opencl_is_word(php_opencl_trimmed(id), card->id)) {
			return opencl_card_gpu(card, cards->inputs.sample);
		}
	}
	return NULL;
}

PHP_FUNCTION(cl_clear_card)
{
	zend_string *id;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_STR(id)
	ZEND_PARSE_PARAMETERS_END();

	const opencl_gpu *gpu = find_card(id);
	const char *path = OPENCL_G(feed).path;
	if (!gpu) {
		zend_argument_value_error(1, "must be the id of a card");
		RETURN_THROWS();
	}
	if (!path || !opencl_has_incident(gpu) || opencl_store_check(path, OPENCL_INCIDENTS_SUFFIX) != OPENCL_STORE_GOOD) {
		RETURN_FALSE;
	}
	if (php_check_open_basedir_ex(path, false)) {
		zend_throw_exception_ex(php_opencl_exception, 0, "%s is outside of open_basedir", path);
		RETURN_THROWS();
	}
	const int error = opencl_request_clearing(path, &gpu->location);
	if (error) {
		zend_throw_exception_ex(php_opencl_exception, 0,
			"Cannot write beside %s: %s. Clear the card as root or as the monitor's user", path, strerror(error));
		RETURN_THROWS();
	}
	for (const double deadline = opencl_now() + CLEARING_WAIT;
		 (gpu = find_card(id)) && opencl_has_incident(gpu) && opencl_now() < deadline && !EG(exception);) {
		opencl_sleep(0.02);
	}
	RETURN_TRUE;
}
