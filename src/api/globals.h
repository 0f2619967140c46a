/* What each thread keeps. */
#ifndef PHP_OPENCL_GLOBALS_H
#define PHP_OPENCL_GLOBALS_H

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "php_opencl.h"
#include "src/core/cache/cache.h"
#include "src/core/sampling/monitor/feed.h"

typedef enum {
	PHP_OPENCL_COMPUTE_OFF,
	PHP_OPENCL_COMPUTE_ON,
	PHP_OPENCL_COMPUTE_CLI,
} php_opencl_compute_mode;

ZEND_BEGIN_MODULE_GLOBALS(opencl)
	/* INI settings */
	char *library;
	char *system_root;
	char *monitor;
	char *reservations;
	bool isolate;
	bool processes;
	double timeout;
	double max_age;
	double status_max_age;
	double status_span;
	php_opencl_compute_mode compute;

	/* For the thread's life */
	opencl_result probe;
	struct php_opencl_machine *machine; /* read from `probe` */
	opencl_result sampled;
	opencl_sample sample; /* read from `sampled` */
	uint64_t sample_identity;
	opencl_feed feed;
	opencl_sample merged; /* the feed's, with the fresher figures of `sample` */
	struct php_opencl_cards *cards[2]; /* listed without OpenCL's devices, and with them */
	bool is_waiting; /* a call is waiting for its children, so whatever runs now is a signal's handler */
	HashTable memos; /* of cl_memoize(), for the monitor's sample of this time: */
	double memos_published_at;
	HashTable interned_strings;
	HashTable interned_arrays;
	size_t interned_size;

	/* For one request: two tables, of the platform and of the device resources by id */
	HashTable *resources;
ZEND_END_MODULE_GLOBALS(opencl)

ZEND_EXTERN_MODULE_GLOBALS(opencl)
#define OPENCL_G(name) ZEND_MODULE_GLOBALS_ACCESSOR(opencl, name)

#endif
