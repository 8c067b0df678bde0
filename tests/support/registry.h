#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <vector>

namespace hexwright::test {

struct TestClass {
    const char* name;
    std::function<std::unique_ptr<QObject>()> make;
};

std::vector<TestClass>& testClasses();

template <typename Class>
bool registerTest(const char* name) {
    testClasses().push_back({name, [] { return std::make_unique<Class>(); }});
    return true;
}

} // namespace hexwright::test

// Many Qt Test classes share one executable, since linking each would double the build.
#define HEXWRIGHT_TEST(Class) const bool registered##Class = ::hexwright::test::registerTest<Class>(#Class)
