#include "engine/yaml/fields.h"

#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"

#include <charconv>

namespace hexwright {
namespace {

template <typename Number>
std::optional<Number> wholeTextAs(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    Number value{};
    const auto [last, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && last == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

// Nothing at all, or `[]`, is taken for a map without keys.
bool readsAsMap(const YamlNode& node) {
    return node.isMap() || (!node.isScalar() && node.items.empty());
}

bool isLanguageCode(std::string_view key) {
    return isId(key) && key.substr(0, key.find('-')).size() <= 3;
}

std::size_t lettersIn(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; });
}

} // namespace

const YamlNode& Field::node() const {
    static const YamlNode null;
    return node_ != nullptr ? *node_ : null;
}

void Field::report(Fault fault, std::vector<std::string> arguments) const {
    if (problems_->size() < limits::problems) {
        problems_->push_back({fault, std::move(arguments), at()});
    }
}

void Field::reportUnknownKey(const std::vector<std::string>& known) const {
    const Field atKey(key_, nullptr, keyAt_, *problems_);
    if (key_.find(hardSpace) != std::string::npos) {
        atKey.report(Fault::HardSpace);
    } else if (node().isNull() && key_.find(':') != std::string::npos) {
        atKey.report(Fault::MissingSpace, {key_});
    } else if (problems_->size() < limits::problems) {
        atKey.report(Fault::UnknownKey, {key_, nearest(key_, known)});
    }
}

const std::string* Field::scalar() const {
    if (present() && !node().isScalar()) {
        report(node().isNull() ? Fault::MissingValue : Fault::ExpectedText, {key_});
    }
    return node().isScalar() ? &node().text : nullptr;
}

std::string Field::string() const {
    const std::string* text = scalar();
    if (text != nullptr && lettersIn(*text) > limits::textLength) {
        report(Fault::TextTooLong, {key_, std::to_string(limits::textLength)});
        return {};
    }
    return text != nullptr ? *text : std::string();
}

std::string Field::keyword() const {
    return standardSpelling(string());
}

std::string Field::id() const {
    std::string written = string();
    if (node().isScalar() && !isId(written)) {
        report(Fault::BadId, {written, idFrom(written)});
        return idFrom(written);
    }
    return written;
}

Text Field::text() const {
    Text text;
    if (!node().isMap()) {
        if (std::string plain = string(); !plain.empty()) {
            text.versions[""] = std::move(plain);
        }
        return text;
    }
    for (const Field& version : entries()) {
        if (version.node().isNull() && node().flow && version.key() != "en" && version.key() != "pl") {
            const bool glued = version.key().find(':') != std::string::npos;
            version.report(glued ? Fault::MissingSpace : Fault::UnquotedComma, {version.key()});
        } else if (!isLanguageCode(version.key())) {
            version.reportUnknownKey({"en", "pl"});
        } else if (std::string words = version.node().isNull() ? "" : version.string(); !words.empty()) {
            text.versions[version.key()] = std::move(words);
        }
    }
    return text;
}

bool Field::flag(bool otherwise) const {
    const std::string* text = scalar();
    if (text == nullptr) {
        return otherwise;
    }
    const std::string word = standardSpelling(*text);
    for (const std::string_view yes : {"true", "yes", "y", "on", "tak"}) {
        if (word == yes) {
            return true;
        }
    }
    for (const std::string_view no : {"false", "no", "n", "off", "nie"}) {
        if (word == no) {
            return false;
        }
    }
    report(Fault::ExpectedFlag, {key_, *text});
    return otherwise;
}

long long Field::longNumber(long long least, long long most, long long otherwise) const {
    const std::string* text = scalar();
    if (text == nullptr) {
        return otherwise;
    }
    const auto value = wholeTextAs<long long>(*text);
    const bool digitsOnly = !text->empty() && text->find_first_not_of("0123456789") == std::string::npos;
    if (!value && !digitsOnly) {
        report(Fault::ExpectedNumber, {key_, *text});
    } else if (!value || *value < least || *value > most) {
        report(Fault::OutOfRange, {key_, *text, std::to_string(least), std::to_string(most)});
    } else {
        return *value;
    }
    return otherwise;
}

double Field::decimal(double least, double most, double otherwise) const {
    const std::string* text = scalar();
    if (text == nullptr) {
        return otherwise;
    }
    const auto value = wholeTextAs<double>(*text);
    if (value && *value >= least && *value <= most) {
        return *value;
    }
    if (value) {
        report(Fault::OutOfRange, {key_, *text, YamlNode::decimal(least).text, YamlNode::decimal(most).text});
    } else {
        report(Fault::ExpectedDecimal, {key_, *text});
    }
    return otherwise;
}

std::optional<std::size_t> Field::oneOf(const std::vector<std::string>& spellings) const {
    const std::string word = keyword();
    if (const auto found = std::ranges::find(spellings, word); found != spellings.end()) {
        return found - spellings.begin();
    }
    if (node().isScalar()) {
        report(Fault::UnknownValue, {key_, node().text, nearest(word, spellings)});
    }
    return std::nullopt;
}

std::vector<Field> Field::list(int most) const {
    if (!node().isList()) {
        return node().isNull() ? std::vector<Field>() : std::vector{*this};
    }
    std::vector<Field> elements;
    for (const YamlNode& item : node().items) {
        if (std::ssize(elements) == most) {
            report(Fault::TooMany, {key_, std::to_string(most)});
            break;
        }
        elements.emplace_back(key_, &item, item.at, *problems_);
    }
    return elements;
}

std::vector<std::string> Field::keywords() const {
    std::vector<std::string> words;
    for (const Field& item : list(limits::definitions)) {
        words.push_back(item.keyword());
    }
    return words;
}

std::vector<Field> Field::entries() const {
    if (!readsAsMap(node())) {
        report(Fault::ExpectedMap, {key_});
    }
    std::vector<Field> values;
    for (std::size_t i = 0; i < node().keys.size(); ++i) {
        if (std::string key = standardSpelling(node().keys[i].text); !key.starts_with("x-")) {
            values.emplace_back(std::move(key), &node().items[i], node().keys[i].at, *problems_);
        }
    }
    return values;
}

Field Record::operator[](std::string_view key) {
    asked_.emplace_back(key);
    const auto found = std::ranges::find(entries_, key, &Field::key);
    return found != entries_.end() ? *found : Field(std::string(key), nullptr, field_.at(), field_.problems());
}

Field Record::required(std::string_view key) {
    Field field = (*this)[key];
    if (!field.present() && readsAsMap(field_.node())) {
        field.report(Fault::MissingKey, {std::string(key)});
    }
    return field;
}

std::vector<Field> Record::rest() const {
    std::vector<Field> others;
    std::ranges::copy_if(entries_, std::back_inserter(others),
                         [&](const Field& entry) { return std::ranges::find(asked_, entry.key()) == asked_.end(); });
    return others;
}

void Record::finish() const {
    for (const Field& entry : rest()) {
        entry.reportUnknownKey(asked_);
    }
}

std::optional<Record> openDocument(const YamlNode& root, Problems& problems) {
    if (!root.isMap()) {
        problems.push_back({root.isNull() ? Fault::EmptyFile : Fault::NotAMapFile,
                            {},
                            {std::max(root.at.line, 1), std::max(root.at.column, 1)}});
        return std::nullopt;
    }
    Record record(Field("", &root, root.at, problems));
    const Field format = record.required("format");
    if (format.number(1, std::numeric_limits<int>::max(), 1) > limits::format) {
        format.report(Fault::NewerFormat, {format.node().text, std::to_string(limits::format)});
        return std::nullopt;
    }
    return record;
}

void sortByPosition(Problems& problems) {
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
        return std::tie(problem.file, problem.at.line, problem.at.column);
    });
}

} // namespace hexwright
