/* Results pass from a child to PHP, and from worker to worker, as a sequence of tagged records. They never leave the
 * machine, so they are in native byte order. */
#ifndef OPENCL_RECORDS_H
#define OPENCL_RECORDS_H

#include "src/core/base/bytes.h"

typedef struct {
	uint32_t tag;
	uint32_t number;
	opencl_bytes body;
} opencl_record;

void opencl_record_append(opencl_buffer *records, uint32_t tag, uint32_t number, const void *body, size_t size);
void opencl_record_copy(opencl_buffer *records, const opencl_record *record);

/* Appends only the header of a record. The caller appends `size` bytes of body. */
void opencl_record_begin(opencl_buffer *records, uint32_t tag, uint32_t number, size_t size);

/* Removes the next whole record from the front of `rest`. It is safe on malformed bytes. */
bool opencl_record_next(opencl_bytes *rest, opencl_record *record);

/* Removes records from the front of `rest` up to and including the first with this tag. */
bool opencl_record_take(opencl_bytes *rest, uint32_t tag, opencl_record *record);

/* Copies a body that holds one struct. Fails if the body has a different size. */
bool opencl_record_read(const opencl_record *record, void *out, size_t size);

#endif
