#pragma once

namespace hexwright::test {

// Starting is measured from outside, so the benchmarks run their own program again with this argument.
inline constexpr const char* openWindowArgument = "--open-window";

// Does what the program does up to its first picture, and stops there.
int openWindowAndStop(int argc, char** argv);

} // namespace hexwright::test
