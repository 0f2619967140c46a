#include "src/core/cards/access.h"
