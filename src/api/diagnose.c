#include "src/api/diagnose.h"

#include "src/api/settings.h"
#include "src/api/text.h"
#include "src/core/incidents/store.h"

static void add_text(zval *array, const char *key, const char *text)
{
	add_assoc_str(array, key, php_opencl_utf8(opencl_string_bytes(text)));
}

opencl_findings php_opencl_diagnose(const php_opencl_cards *cards, unsigned needs)
{
	const char *path = cards->inputs.sample->summary.has_damaged_store ? OPENCL_G(feed).path : NULL;
	char *damaged_file = path ? opencl_find_damaged_store(path) : NULL;
	const opencl_findings findings = opencl_diagnose(&(opencl_evidence){
		.snapshot = needs & PHP_OPENCL_WITH_DEVICES ? cards->inputs.snapshot : NULL,
		.cards = &cards->list,
		.sample = cards->inputs.sample,
		.feed = &OPENCL_G(feed),
		.damaged_file = damaged_file,
		.server = php_opencl_server(),
		.judges_health = needs & PHP_OPENCL_WITH_STATUS,
	});

	free(damaged_file);
	return findings;
}

void php_opencl_findings_array(zval *result, const php_opencl_cards *cards, unsigned needs)
{
	static const char *const severities[] = {
		[OPENCL_SEVERITY_ERROR] = "error",
		[OPENCL_SEVERITY_WARNING] = "warning",
		[OPENCL_SEVERITY_INFO] = "info",
	};
	opencl_findings findings = php_opencl_diagnose(cards, needs);

	array_init_size(result, (uint32_t) findings.count);
	for (size_t i = 0; i < findings.count; i++) {
		const opencl_finding *finding = &findings.items[i];
		zval entry;

		array_init(&entry);
		add_assoc_string(&entry, "code", finding->code);
		add_assoc_string(&entry, "severity", severities[finding->severity]);
		add_text(&entry, "subject", finding->subject);
		add_text(&entry, "message", finding->message);
		add_text(&entry, "fix", finding->fix);
		add_next_index_zval(result, &entry);
	}
	opencl_findings_free(&findings);
}

PHP_FUNCTION(cl_diagnose)
{
	bool with_status = false, with_devices = true;

	ZEND_PARSE_PARAMETERS_START(0, 2)
		Z_PARAM_OPTIONAL
		Z_PARAM_BOOL(with_status)
		Z_PARAM_BOOL(with_devices)
	ZEND_PARSE_PARAMETERS_END();

	const unsigned needs = php_opencl_needs(with_status, with_devices);
	php_opencl_findings_array(return_value, php_opencl_cards_get(needs), needs);
}
