#pragma once

#include "editor/widgets/basics.h"
