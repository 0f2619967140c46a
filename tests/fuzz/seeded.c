/* Usage: seeded SEED COUNT [FOLDER]
 * Gives a target inputs that are the same for the same seed: snapshots with random sizes and bytes, whole and damaged,
 * and texts made of the words that parsers look for. With a folder, also writes them there as a fuzzer's corpus. */
#include "tests/fuzz/target.h"

#include "src/core/runner/runner.h"

#include <stdio.h>
#include <stdlib.h>

static uint64_t state;

static uint32_t below(size_t limit)
{
	state = opencl_hash(state, "", 0);
	return (uint32_t) (state % limit);
}

static void add_text(opencl_buffer *out)
{
	static const char *const words[] = {"OpenCL", "3.0", "1.2", "cl_khr_fp16", "NVIDIA", "GeForce RTX 4090", "AMD",
		"gfx1100", "gfx90a:xnack-", "Radeon RX 7900 XTX", "(radeonsi, navi22)", "Intel(R)", "Arc(TM) A770", "[0x56c1]",
		"Apple M3", "Max", "Mali-G76", "MC4", "r0p0", "Adreno(TM) 650", "FD643", "PowerVR", "VideoCore IV", "rusticl",
		"Portable Computing Language", "16.0 GT/s", "ue: 2", "37 %", "377 %", "37@800Hz", "0000:86:00.0",
		"drm-pdev:", "drm-client-id: 7", "drm-resident-vram: 9 KiB", "drm-engine-gfx: 5 ns", "drm-cycles-vcs: 8",
		"drm-total-cycles-vcs: 9", "drm-engine-capacity-vcs: 0", "unique_id 18446744073709551615",
		"99999999999999999999", "-1", "(", "\xFF"};

	for (uint32_t count = below(8); count > 0; count--) {
		const char *word = words[below(OPENCL_COUNT(words))];
		opencl_buffer_append(out, word, strlen(word));
		opencl_buffer_append(out, below(3) ? " " : "\n", count > 1);
	}
}

static void add_record(opencl_buffer *out, uint32_t tag, uint32_t number, size_t size)
{
	static const uint64_t numbers[] = {0, 1, 2, 4, 9, 132, 1980, 0x1002, 0x10DE, 0x8086, UINT32_MAX, UINT64_MAX};
	opencl_buffer body = {0};

	if (size == 0) {
		add_text(&body);
	}
	while (body.size < size) {
		const uint64_t word = below(8) ? numbers[below(OPENCL_COUNT(numbers))] : state;
		opencl_buffer_append(&body, &word, size == 8 ? 8 : 4);
	}
	opencl_record_append(out, tag, number, body.data, size ? size : body.size);
	opencl_buffer_free(&body);
}

static void add_object(opencl_buffer *out, uint32_t tag, const opencl_table *table)
{
	add_record(out, tag, 0, 8);
	for (const opencl_query *query = table->queries; query < table->queries + table->count; query++) {
		const size_t size = query->type->shape == OPENCL_SHAPE_STRING ? 0 : query->type->size;
		if (below(4) == 0 || query->value == CL_DEVICE_TYPE || query->value == CL_DEVICE_NAME) {
			add_record(out, OPENCL_TAG_ANSWER, query->value, below(16) ? size : below(100));
		}
	}
	opencl_record_append(out, OPENCL_TAG_OBJECT_END, 0, NULL, 0);
}

static void add_snapshot(opencl_buffer *out)
{
	static const size_t sizes[OPENCL_TAG_RETRIES + 1] = {
		[OPENCL_TAG_FAILURE] = sizeof(opencl_failure),
		[OPENCL_TAG_GPU] = sizeof(opencl_pci_gpu),
		[OPENCL_TAG_NODE] = sizeof(opencl_node),
	};

	add_record(out, OPENCL_TAG_HOST, 0, sizeof(opencl_host));
	for (uint32_t count = below(6); count > 0; count--) {
		const uint32_t tag = OPENCL_TAG_USER + below(OPENCL_TAG_OVER_LIMIT - OPENCL_TAG_USER + 1);
		add_record(out, tag, below(20), sizes[tag]);
	}
	for (uint32_t drivers = below(3); drivers > 0; drivers--) {
		opencl_record_append(out, OPENCL_TAG_DRIVER, 0, "/a.icd\0a.so", sizeof("/a.icd\0a.so"));
		add_object(out, OPENCL_TAG_PLATFORM, &opencl_tables[OPENCL_TABLE_PLATFORM]);
		for (uint32_t devices = below(3); devices > 0; devices--) {
			add_object(out, OPENCL_TAG_DEVICE, &opencl_tables[OPENCL_TABLE_DEVICE]);
		}
		const uint32_t tag = below(OPENCL_TAG_OBJECT_END);
		add_record(out, tag, below(3), sizes[tag]);
	}
	opencl_record_append(out, OPENCL_TAG_COMPLETE, 0, NULL, 0);

	for (uint32_t damage = below(2) ? 0 : below(8); damage > 0; damage--) {
		out->data[below(out->size)] = (char) state;
	}
	out->size = below(8) ? out->size : below(out->size);
}

static void save(const char *folder, long number, opencl_bytes input)
{
	char *path = opencl_format("%s/%ld", folder, number);
	FILE *file = fopen(path, "wb");

	assert(file);
	fwrite(input.data, 1, input.size, file);
	fclose(file);
	free(path);
}

int main(int argc, char **argv)
{
	assert(argc >= 3);
	const long count = strtol(argv[2], NULL, 10);

	state = strtoull(argv[1], NULL, 10);
	for (long i = 0; i < count; i++) {
		opencl_buffer input = {0};
		opencl_buffer_append(&input, "", 0);
		(i % 2 ? add_text : add_snapshot)(&input);
		if (argc > 3) {
			save(argv[3], i, opencl_buffer_bytes(&input));
		}
		/* Of its exact size, so that a sanitizer sees a read past the end. */
		uint8_t *exact = memcpy(opencl_alloc(input.size, 1), input.data, input.size);
		LLVMFuzzerTestOneInput(exact, input.size);
		free(exact);
		opencl_buffer_free(&input);
	}
	printf("%ld inputs\n", count);
	return 0;
}
