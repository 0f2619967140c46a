/* The INI settings and the drivers' environment, as the core wants them. */
#ifndef PHP_OPENCL_SETTINGS_H
#define PHP_OPENCL_SETTINGS_H

#include "src/api/globals.h"

/* The result points into PHP's memory, so it is valid only until the script runs again. */
opencl_settings php_opencl_settings(void);

opencl_server php_opencl_server(void);

/* Returns the prefix of the monitor's path. Only the default of opencl.monitor is taken below opencl.system_root. */
const char *php_opencl_monitor_root(void);

void php_opencl_settings_startup(int type, int module_number);
void php_opencl_settings_shutdown(int type, int module_number);

/* In a server, notes the environment before this process runs its first script. */
void php_opencl_settings_activate(void);

#endif
