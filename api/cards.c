#include "api/cards.h"
#include "api/settings.h"

static opencl_cache *samples;

static php_opencl_cards *create(const opencl_snapshot *snapshot)
{
	php_opencl_cards *cards = opencl_alloc(1, sizeof(*cards));

	cards->list = opencl_cards_list(snapshot, &cards->sample);
	cards->may_miss_some = opencl_cards_may_miss_some(&cards->list);
	cards->places = opencl_cards_places(&cards->list);
	cards->places_hash = opencl_sample_identity(&cards->places);
	return cards;
}

/* The probe's key stands for the user and the settings that both share, and is already at hand. */
static uint64_t sample_key(const php_opencl_cards *cards)
{
	const double settings[] = {OPENCL_G(processes), OPENCL_G(status_max_age)};
	uint64_t key = opencl_hash(OPENCL_G(probe).key, &cards->places_hash, sizeof(cards->places_hash));

	return opencl_hash(key, settings, sizeof(settings));
}

static bool is_due(const php_opencl_cards *cards, php_opencl_cards_need need)
{
	const opencl_result *last = &OPENCL_G(sample);

	if (need == PHP_OPENCL_CARDS_AS_KNOWN || (need == PHP_OPENCL_CARDS_ALL && !cards->may_miss_some)) {
		return false;
	}
	if (!cards->has_sample || !last->complete || last->key != sample_key(cards)) {
		return true;
	}
	return opencl_now() >= last->expires_at &&
		(need == PHP_OPENCL_CARDS_LIVE || last->started_at < OPENCL_G(probe).started_at);
}

static void update(php_opencl_cards *cards, const opencl_snapshot *snapshot)
{
	const opencl_settings settings = php_opencl_settings();
	opencl_sampling sampling = {&settings, &cards->places};
	const opencl_request request = {
		.key = sample_key(cards),
		.timeout = settings.timeout,
		.produce = opencl_sample_take,
		.context = &sampling,
	};

	if (!opencl_cache_update(samples, &OPENCL_G(sample), &request) && cards->has_sample) {
		return;
	}
	cards->has_sample = true;
	opencl_sample_free(&cards->sample);
	opencl_sample_read(&cards->sample, opencl_buffer_bytes(&OPENCL_G(sample).bytes));

	uint64_t identity = opencl_sample_identity(&cards->sample);
	if (identity != cards->sample_identity) {
		cards->sample_identity = identity;
		opencl_cards_free(&cards->list);
		cards->list = opencl_cards_list(snapshot, &cards->sample);
		ZVAL_UNDEF(&cards->array);
	}
}

php_opencl_cards *php_opencl_cards_get(php_opencl_machine *machine, php_opencl_cards_need need)
{
	if (!machine->cards) {
		machine->cards = create(machine->snapshot);
	}
	if (is_due(machine->cards, need)) {
		update(machine->cards, machine->snapshot);
	}
	return machine->cards;
}

void php_opencl_cards_free(php_opencl_cards *cards)
{
	opencl_cards_free(&cards->list);
	opencl_sample_free(&cards->places);
	opencl_sample_free(&cards->sample);
	free(cards);
}

void php_opencl_cards_startup(void)
{
	samples = opencl_cache_create(OPENCL_MAX_SAMPLE_SIZE);
}

void php_opencl_cards_shutdown(void)
{
	opencl_cache_destroy(samples);
	samples = NULL;
}
