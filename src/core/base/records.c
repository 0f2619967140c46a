#include "src/core/base/records.h"

#include <string.h>

typedef struct {
	uint32_t tag;
	uint32_t number;
	uint32_t size;
} record_header;

void opencl_record_begin(opencl_buffer *records, uint32_t tag, uint32_t number, size_t size)
{
	record_header header = {tag, number, (uint32_t) size};

	opencl_buffer_append(records, &header, sizeof(header));
}

void opencl_record_append(opencl_buffer *records, uint32_t tag, uint32_t number, const void *body, size_t size)
{
	opencl_record_begin(records, tag, number, size);
	opencl_buffer_append(records, body, size);
}

void opencl_record_copy(opencl_buffer *records, const opencl_record *record)
{
	opencl_record_append(records, record->tag, record->number, record->body.data, record->body.size);
}

bool opencl_record_next(opencl_bytes *rest, opencl_record *record)
{
	record_header header;

	if (rest->size < sizeof(header)) {
		return false;
	}
	memcpy(&header, rest->data, sizeof(header));
	if (header.size > rest->size - sizeof(header)) {
		return false;
	}
	*record = (opencl_record){header.tag, header.number, {rest->data + sizeof(header), header.size}};
	rest->data += sizeof(header) + header.size;
	rest->size -= sizeof(header) + header.size;
	return true;
}

bool opencl_record_take(opencl_bytes *rest, uint32_t tag, opencl_record *record)
{
	while (opencl_record_next(rest, record)) {
		if (record->tag == tag) {
			return true;
		}
	}
	return false;
}

bool opencl_record_read(const opencl_record *record, void *out, size_t size)
{
	if (record->body.size != size) {
		return false;
	}
	memcpy(out, record->body.data, size);
	return true;
}
