#include "src/core/sources/linux/drm_clients.h"

#include "src/core/sources/linux/drm_walk.h"
#include "src/core/sources/linux/parse.h"
#include "src/core/sources/linux/process_details.h"

#include <stdlib.h>

/* A source names its own counters with small numbers. Those of clients have this bit. */
#define CLIENT_COUNTER (UINT64_C(1) << 63)

/* A sum of clients. The load of a client that has only just appeared is not known yet. */
typedef struct {
	opencl_drm_usage usage;
	bool has_new_client[OPENCL_ENGINE_COUNT];
} tally;

static bool is_on_card(const opencl_readout *readout, const opencl_held_client *held)
{
	return held->client.address.has_domain &&
		opencl_pci_may_match(&held->client.address, &readout->gpu.location.address);
}

static opencl_process_listing walk_once(const opencl_readout *readout)
{
	opencl_round_cache *cache = readout->cache;

	if (!cache->has_drm_clients) {
		cache->drm_listing = opencl_walk_drm_clients(readout->settings, &cache->drm_search, &cache->drm_clients);
		cache->has_drm_clients = true;
	}
	return cache->drm_listing;
}

/* Other cards' clients are left unread, since those cards may sleep or hang. A partition's device file names no card.
 */
static const opencl_held_client *read_clients(const opencl_readout *readout, size_t *count)
{
	opencl_held_client *clients = (opencl_held_client *) readout->cache->drm_clients.data;

	*count = OPENCL_ITEMS(readout->cache->drm_clients, opencl_held_client);
	for (size_t i = 0; i < *count; i++) {
		if (!clients[i].client.address.has_domain || is_on_card(readout, &clients[i])) {
			opencl_read_held_client(readout->settings, &clients[i]);
		}
	}
	return clients;
}

static double rate_of(opencl_readout *readout, const opencl_drm_client *client, size_t counter, double value)
{
	return opencl_readout_rate(
		readout, CLIENT_COUNTER | opencl_hash(counter + 1, &client->id, sizeof(client->id)), value);
}

/* Most clients never use most engines, and those need no counter. */
static double load_of(opencl_readout *readout, const opencl_drm_client *client, opencl_engine engine)
{
	if (client->busy[engine] == 0 || isnan(client->id)) {
		return client->busy[engine] == 0 ? 0 : NAN;
	}
	const double elapsed = rate_of(readout, client, OPENCL_ENGINE_COUNT, client->elapsed);
	const double busy = rate_of(readout, client, engine, client->busy[engine]);
	return elapsed > 0 ? busy / elapsed : NAN;
}

static tally empty_tally(void)
{
	tally sum = {.usage.memory_used = NAN};

	for (size_t i = 0; i < OPENCL_ENGINE_COUNT; i++) {
		sum.usage.loads[i] = NAN;
	}
	return sum;
}

static void add_client(opencl_readout *readout, const opencl_drm_client *client, tally *sum)
{
	/* An integrated GPU keeps its buffers in the system's memory. Intel's name no other. */
	const bool is_integrated = readout->gpu.facts.has_unified_memory || isnan(client->card_memory);
	const double memory = opencl_add_known(client->card_memory, is_integrated ? client->system_memory : NAN);

	sum->usage.memory_used = opencl_add_known(sum->usage.memory_used, memory);
	for (opencl_engine i = 0; i < OPENCL_ENGINE_COUNT; i++) {
		if (!isnan(client->busy[i])) {
			const double load = load_of(readout, client, i);
			sum->usage.loads[i] = opencl_add_known(sum->usage.loads[i], load);
			sum->has_new_client[i] |= isnan(load);
		}
	}
}

/* An engine is not called idle while a new client may be using it. Work that was queued counts late, and so a load can
 * seem to pass 1. */
static opencl_drm_usage finish(tally sum)
{
	opencl_drm_usage usage = sum.usage;
	bool has_new_client = false;

	usage.busiest_load = NAN;
	for (size_t i = 0; i < OPENCL_ENGINE_COUNT; i++) {
		const bool is_known = usage.loads[i] > 0 || (usage.loads[i] == 0 && !sum.has_new_client[i]);
		usage.loads[i] = is_known ? round(fmin(usage.loads[i], 1) * 1e3) / 1e3 : NAN;
		usage.busiest_load = fmax(usage.busiest_load, usage.loads[i]);
		has_new_client |= sum.has_new_client[i];
	}
	usage.busiest_load = has_new_client && usage.busiest_load == 0 ? NAN : usage.busiest_load;
	return usage;
}

/* Several descriptors can share a client, also across processes, since a child inherits its parent's. */
static bool is_held_earlier(const opencl_readout *readout, const opencl_held_client *clients, size_t index)
{
	for (size_t i = 0; i < index; i++) {
		if (clients[i].client.id == clients[index].client.id && is_on_card(readout, &clients[i])) {
			return true;
		}
	}
	return false;
}

opencl_drm_usage opencl_read_drm_usage(opencl_readout *readout)
{
	tally sum = empty_tally();
	bool is_used = false;
	size_t count;

	if (walk_once(readout) != OPENCL_PROCESSES_COMPLETE) {
		return finish(sum);
	}
	const opencl_held_client *clients = read_clients(readout, &count);
	for (size_t i = 0; i < count; i++) {
		if (is_on_card(readout, &clients[i]) && !is_held_earlier(readout, clients, i)) {
			add_client(readout, &clients[i].client, &sum);
			is_used = true;
		}
	}
	return is_used ? finish(sum) : (opencl_drm_usage){0};
}

static void add_process(opencl_readout *readout, const opencl_held_client *clients, size_t count)
{
	tally sum = empty_tally();
	bool uses_card = false;

	for (size_t i = 0; i < count; i++) {
		if (is_on_card(readout, &clients[i]) && !is_held_earlier(readout, clients, i)) {
			add_client(readout, &clients[i].client, &sum);
			uses_card = true;
		}
	}
	if (uses_card) {
		const opencl_drm_usage usage = finish(sum);
		opencl_process process = {clients->pid, usage.memory_used, .utilization = usage.busiest_load};
		opencl_describe_process(readout->settings, &process);
		opencl_buffer_append(&readout->gpu.processes, &process, sizeof(process));
	}
}

opencl_process_listing opencl_read_drm_processes(opencl_readout *readout)
{
	const opencl_process_listing listing = walk_once(readout);
	size_t count;
	const opencl_held_client *clients = read_clients(readout, &count);

	for (size_t first = 0, next = 0; first < count; first = next) {
		while (next < count && clients[next].pid == clients[first].pid) {
			next++;
		}
		add_process(readout, &clients[first], next - first);
	}
	return listing;
}
