#include "editor/library/pack_tests.h"

#include "editor/library/position_file.h"
#include "engine/pack/editing.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"

namespace hexwright {
namespace {

YamlNode testsNode(const YamlNode& packRoot) {
    const YamlNode* tests = packRoot.find("tests");
    return tests != nullptr && tests->isMap() ? *tests : YamlNode::blockMap();
}

std::optional<PackSource> withTestsNode(const PackSource& source, YamlNode tests) {
    YamlNode root = source.root();
    if (tests.items.empty()) {
        root.erase("tests");
    } else {
        root.set("tests", std::move(tests));
    }
    const auto patched = source.editable() ? patchYaml(source.text(), source.root(), root) : std::nullopt;
    return patched ? std::optional(PackSource(patched->text, standardDefinitions())) : std::nullopt;
}

bool namesTile(const YamlNode& node, const std::string& tile) {
    return node.text == tile || node.text == ownPackName + ("/" + tile) ||
           std::ranges::any_of(node.items, [&](const YamlNode& item) { return namesTile(item, tile); });
}

} // namespace

Text PackTest::title() const {
    Problems ignored;
    const Text title = Field("title", position.find("title"), {}, ignored).text();
    return title.in("en").empty() ? Text{{{"", id}}} : title;
}

std::vector<PackTest> testsOf(const YamlNode& packRoot) {
    Problems ignored;
    std::vector<PackTest> tests;
    for (const Field& test : Field("tests", packRoot.find("tests"), {}, ignored).entries()) {
        tests.push_back({test.key(), test.node()});
    }
    return tests;
}

PackFinder packFinderOfTests(std::shared_ptr<const Pack> pack) {
    return [pack = std::move(pack)](const Field& name) -> std::shared_ptr<const Pack> {
        if (name.keyword() == ownPackName) {
            return pack;
        }
        if (const PackFile* builtIn = builtInPack(name.keyword())) {
            return builtIn->pack;
        }
        name.report(Fault::UnknownPack, {name.string(), ownPackName});
        return nullptr;
    };
}

CaseRun runTest(const PackTest& test, const std::shared_ptr<const Pack>& pack) {
    YamlNode position = test.position;
    if (position.isMap() && position.find("format") == nullptr) {
        position.add("format", YamlNode::number(limits::format));
    }
    return runCase(position, packFinderOfTests(pack));
}

std::optional<PackSource> withTest(const PackSource& source, PackTest test) {
    YamlNode tests = testsNode(source.root());
    if (test.id.empty()) {
        // A key that starts with "x-" would be passed over.
        const std::string wish = idFrom(test.title().in("en")).substr(0, limits::idLength / 2);
        test.id = freeId(wish.empty() || wish == "x" || wish.starts_with("x-") ? "test" : wish,
                         [&](const std::string& id) { return tests.find(id) != nullptr; });
    }
    if (test.position.isNull()) {
        tests.erase(test.id);
    } else {
        tests.set(test.id, detached(std::move(test.position)));
    }
    return withTestsNode(source, std::move(tests));
}

std::optional<PackSource> withTestsOf(const PackSource& source, const PackSource& other) {
    const YamlNode theirs = testsNode(other.root());
    return sameValue(testsNode(source.root()), theirs) ? source : withTestsNode(source, detached(theirs));
}

bool testsNameTile(const YamlNode& packRoot, const std::string& tile) {
    return packRoot.find("tests") != nullptr && namesTile(*packRoot.find("tests"), tile);
}

PackFinder packFinderOfCase(const YamlNode& root, const QString& folder, Inputs* inputs) {
    PackFinder findBeside = packFinderFor(folder, inputs);
    if (root.find("pack") == nullptr) {
        return findBeside;
    }
    const auto own = std::make_shared<const PackReading>(readPack(*root.find("pack"), standardDefinitions()));
    return [own, findBeside](const Field& name) -> std::shared_ptr<const Pack> {
        if (!own->ok()) {
            std::ranges::copy_if(own->problems, std::back_inserter(name.problems()),
                                 [](const Problem& problem) { return problem.severity == Severity::Error; });
            return nullptr;
        }
        return name.keyword() == own->pack.id ? std::shared_ptr<const Pack>(own, &own->pack) : findBeside(name);
    };
}

} // namespace hexwright
