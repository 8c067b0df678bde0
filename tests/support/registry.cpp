#include "tests/support/registry.h"

namespace hexwright::test {

std::vector<TestClass>& testClasses() {
    static std::vector<TestClass> classes;
    return classes;
}

} // namespace hexwright::test
