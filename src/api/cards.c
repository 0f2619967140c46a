#include "src/api/cards.h"

/* Which cards a process was given seldom changes, and takes a system call per card to find out. In seconds. */
#define ACCESS_MAX_AGE 10.0

static php_opencl_cards *create(const php_opencl_observation *seen, const opencl_card_inputs *inputs)
{
	php_opencl_cards *cards = opencl_alloc(1, sizeof(*cards));

	cards->list = opencl_cards_list(inputs);
	cards->machine = seen->machine;
	cards->identity = seen->identity;
	cards->access_hash = opencl_cards_access_hash(inputs);
	cards->access_judged_at = opencl_now();
	if (cards->machine) {
		cards->machine->refcount++;
	}
	return cards;
}

static bool still_fits(php_opencl_cards *cards, const php_opencl_observation *seen, const opencl_card_inputs *inputs)
{
	const double now = opencl_now();

	if (cards->machine != seen->machine || cards->inputs.sample != seen->sample || cards->identity != seen->identity) {
		return false;
	}
	if (now < cards->access_judged_at + MIN(ACCESS_MAX_AGE, 10 * OPENCL_G(status_max_age))) {
		return true;
	}
	cards->access_judged_at = now;
	return cards->access_hash == opencl_cards_access_hash(inputs);
}

php_opencl_cards *php_opencl_cards_get(unsigned needs)
{
	const php_opencl_observation seen = php_opencl_observe(needs);
	const opencl_card_inputs inputs = {seen.machine ? seen.machine->snapshot : NULL, seen.sample,
		.is_monitored = seen.sample != &OPENCL_G(sample), OPENCL_G(system_root)};
	php_opencl_cards **cards = &OPENCL_G(cards)[seen.machine != NULL];

	if (!*cards || !still_fits(*cards, &seen, &inputs)) {
		php_opencl_cards_free(*cards);
		*cards = create(&seen, &inputs);
	}
	(*cards)->inputs = inputs;
	return *cards;
}

void php_opencl_cards_free(php_opencl_cards *cards)
{
	if (!cards) {
		return;
	}
	opencl_cards_free(&cards->list);
	if (cards->machine) {
		php_opencl_machine_release(cards->machine);
	}
	free(cards);
}
