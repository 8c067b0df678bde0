#pragma once

#include "editor/widgets/icons.h"
