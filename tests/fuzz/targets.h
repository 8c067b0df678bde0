#pragma once

#include <QByteArrayList>

#include <span>
#include <stdexcept>
#include <string>

// What the fuzzer feeds, and what must hold whatever it feeds. Inputs that once broke it are in finds/TARGET/.
namespace hexwright::fuzz {

struct Target {
    const char* name;
    // Returns whether the input was accepted. Throws if the program broke a promise.
    bool (*feed)(const std::string& bytes);
    QByteArrayList (*seeds)();
};

std::span<const Target> targets();

bool feedPack(const std::string& bytes);
bool feedText(const std::string& bytes);
bool feedWorkbook(const std::string& bytes);
bool feedCsv(const std::string& bytes);
bool feedPatcher(const std::string& bytes);
bool feedPosition(const std::string& bytes);
bool feedGame(const std::string& bytes);
bool feedBundle(const std::string& bytes);
bool feedNhex(const std::string& bytes);
bool feedMessage(const std::string& bytes);
QByteArrayList messageSeeds();

// In libFuzzer's syntax: the vocabulary of abilities, and the keys of every format.
QByteArray dictionary();

// Changes a whole word, number or line of a text that is not empty. Changes to single bytes seldom leave it valid.
std::string withWordChanged(std::string text, std::uint64_t seed);

// A checksum turns away nearly every change to a zip, so the zipped formats are also fed as their files' names and
// contents, with this between them, and zipped on the way in.
inline constexpr const char* partSeparator = "\n====\n";

inline void require(bool kept, const std::string& promise) {
    if (!kept) {
        throw std::logic_error(promise);
    }
}

} // namespace hexwright::fuzz
