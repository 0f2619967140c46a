#include "src/core/base/pci.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool take_field(const char **text, size_t most_digits, char end, unsigned long *value)
{
	size_t digits = strspn(*text, "0123456789abcdefABCDEF");

	if (digits == 0 || digits > most_digits || (*text)[digits] != end) {
		return false;
	}
	*value = strtoul(*text, NULL, 16);
	*text += digits + 1;
	return true;
}

bool opencl_pci_parse(const char *text, opencl_pci_address *address)
{
	unsigned long domain, bus, device, function;

	return take_field(&text, 8, ':', &domain) && take_field(&text, 2, ':', &bus) &&
		take_field(&text, 2, '.', &device) && take_field(&text, 1, '\0', &function) &&
		opencl_pci_make(domain, bus, device, function, address);
}

bool opencl_pci_make(uint64_t domain, uint64_t bus, uint64_t device, uint64_t function, opencl_pci_address *address)
{
	if (domain > UINT32_MAX || bus > 255 || device > 31 || function > 7) {
		return false;
	}
	*address = (opencl_pci_address){(uint32_t) domain, (uint8_t) bus, (uint8_t) device, (uint8_t) function, true};
	return true;
}

char *opencl_pci_format(const opencl_pci_address *address, char out[OPENCL_PCI_TEXT_SIZE])
{
	int used = address->has_domain ? snprintf(out, OPENCL_PCI_TEXT_SIZE, "%04x:", (unsigned) address->domain) : 0;

	snprintf(out + used, OPENCL_PCI_TEXT_SIZE - used, "%02x:%02x.%x", address->bus, address->device, address->function);
	return out;
}

bool opencl_pci_may_match(const opencl_pci_address *a, const opencl_pci_address *b)
{
	return a->bus == b->bus && a->device == b->device && a->function == b->function &&
		(!a->has_domain || !b->has_domain || a->domain == b->domain);
}
