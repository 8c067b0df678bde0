#pragma once

#include "editor/widgets/theme.h"
