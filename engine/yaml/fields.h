#pragma once

#include "engine/pack/pack.h"
#include "engine/yaml/yaml_node.h"

#include <limits>

namespace hexwright {

// A value in a file, with the key that it stands under. Reading it as the wrong thing reports a problem and gives a
// harmless default, so that a reader goes on and finds every fault. A field whose key is absent reads as the default.
class Field {
public:
    Field(std::string key, const YamlNode* node, SourcePosition keyAt, Problems& problems)
        : key_(std::move(key)), node_(node), keyAt_(keyAt), problems_(&problems) {}

    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] bool present() const { return node_ != nullptr; }
    [[nodiscard]] const YamlNode& node() const;
    [[nodiscard]] SourcePosition keyAt() const { return keyAt_; }
    [[nodiscard]] SourcePosition at() const { return node().isNull() ? keyAt_ : node().at; }
    [[nodiscard]] Problems& problems() const { return *problems_; }

    [[nodiscard]] std::string string() const;
    [[nodiscard]] std::string keyword() const; // in its standard spelling
    [[nodiscard]] std::string id() const;      // must be written as one
    [[nodiscard]] Text text() const;
    [[nodiscard]] bool flag(bool otherwise = false) const;
    [[nodiscard]] int number(int least, int most, int otherwise = 0) const {
        return static_cast<int>(longNumber(least, most, otherwise));
    }
    [[nodiscard]] long long longNumber(long long least, long long most, long long otherwise = 0) const;
    [[nodiscard]] double decimal(double least, double most, double otherwise = 0) const;
    // The index of the keyword among `spellings`.
    [[nodiscard]] std::optional<std::size_t> oneOf(const std::vector<std::string>& spellings) const;
    template <typename Enum, std::size_t Size>
    [[nodiscard]] Enum choice(const std::array<std::string_view, Size>& spellings, Enum otherwise) const {
        const auto index = oneOf({spellings.begin(), spellings.end()});
        return index ? static_cast<Enum>(*index) : otherwise;
    }
    // A single value counts as a list of one.
    [[nodiscard]] std::vector<Field> list(int most = std::numeric_limits<int>::max()) const;
    [[nodiscard]] std::vector<std::string> keywords() const;
    // A map's values, without those whose keys start with "x-".
    [[nodiscard]] std::vector<Field> entries() const;

    void report(Fault fault, std::vector<std::string> arguments = {}) const;
    void reportUnknownKey(const std::vector<std::string>& known) const;

private:
    [[nodiscard]] const std::string* scalar() const;

    std::string key_;
    const YamlNode* node_;
    SourcePosition keyAt_;
    Problems* problems_;
};

// A map with known keys. `finish` reports the keys that nobody asked for.
class Record {
public:
    explicit Record(const Field& field) : field_(field), entries_(field.entries()) {}

    Field operator[](std::string_view key);
    Field required(std::string_view key);
    // The entries that have not been asked for.
    [[nodiscard]] std::vector<Field> rest() const;
    [[nodiscard]] const std::vector<std::string>& asked() const { return asked_; }
    void finish() const;

private:
    Field field_;
    std::vector<Field> entries_;
    std::vector<std::string> asked_;
};

// The root of a file, once its `format` has been checked. Nothing if it cannot be read at all.
std::optional<Record> openDocument(const YamlNode& root, Problems& problems);

void sortByPosition(Problems& problems);

} // namespace hexwright
