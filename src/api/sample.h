/* Gets what cards are listed from: the monitor's sample or one of this server's own, and where needed a probe. */
#ifndef PHP_OPENCL_SAMPLE_H
#define PHP_OPENCL_SAMPLE_H

#include "src/api/machine.h"

/* What a call needs, as bits. */
enum {
	PHP_OPENCL_WITH_DEVICES = 1 << 0,
	PHP_OPENCL_WITH_STATUS = 1 << 1,
};

static inline unsigned php_opencl_needs(bool status, bool devices)
{
	return (status ? PHP_OPENCL_WITH_STATUS : 0) | (devices ? PHP_OPENCL_WITH_DEVICES : 0);
}

/* Borrowed until the next call. */
typedef struct {
	const opencl_sample *sample;
	uint64_t identity; /* the sample's */
	php_opencl_machine *machine; /* NULL where the call needs no devices, and the cards do not either */
} php_opencl_observation;

/* Takes at most one opencl.timeout. */
php_opencl_observation php_opencl_observe(unsigned needs);

/* Whether a monitor's file is there and current. */
bool php_opencl_update_feed(void);

/* Whether, besides, a call takes no sample of its own. */
bool php_opencl_reads_monitor_alone(void);

void php_opencl_sample_startup(void);
void php_opencl_sample_shutdown(void);

#endif
