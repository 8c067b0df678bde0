#pragma once

#include <QByteArrayList>

#include <span>
#include <stdexcept>
#include <string>

// What the fuzzer feeds, and what must hold whatever it feeds. Inputs that once broke it are in finds/TARGET/.
namespace hexwright::fuzz {

// Using what was read costs many times as much as reading it: writing it back, playing with it, putting it in words.
enum class Depth : std::uint8_t { Read, Use };

struct Target {
    const char* name;
    // Returns whether the input was accepted. Throws if the program broke a promise.
    bool (*feed)(const std::string& bytes, Depth depth);
    QByteArrayList (*seeds)(); // the first is accepted
    int mostBytes;
    unsigned usedOneIn; // while fuzzing
};

std::span<const Target> targets();

bool feedPack(const std::string& bytes, Depth depth);
bool feedText(const std::string& bytes, Depth depth);
bool feedCsv(const std::string& bytes, Depth depth);
bool feedPatcher(const std::string& bytes, Depth depth);
bool feedPosition(const std::string& bytes, Depth depth);
bool feedGame(const std::string& bytes, Depth depth);
bool feedWorkbook(const std::string& bytes, Depth depth);
bool feedBundle(const std::string& bytes, Depth depth);
bool feedNhex(const std::string& bytes, Depth depth);
bool feedPicture(const std::string& bytes, Depth depth);
bool feedMessage(const std::string& bytes, Depth depth);
bool feedRecord(const std::string& bytes, Depth depth);
bool feedLabRun(const std::string& bytes, Depth depth);

// Seeds are small, since the time that an input takes goes with its length.
QByteArrayList packSeeds();
QByteArrayList textSeeds();
QByteArrayList csvSeeds();
QByteArrayList positionSeeds();
QByteArrayList gameSeeds();
QByteArrayList workbookSeeds();
QByteArrayList bundleSeeds();
QByteArrayList nhexSeeds();
QByteArrayList pictureSeeds();
QByteArrayList messageSeeds();
QByteArrayList recordSeeds();
QByteArrayList labRunSeeds();

// In libFuzzer's syntax: the vocabulary of abilities, and the words of the target's seeds.
QByteArray dictionary(const Target& target);

// Changes a whole word, number, value or line, mostly into one of `donor`. Changes to single bytes seldom leave a text
// valid. Neither may be empty.
std::string withWordChanged(std::string text, const std::string& donor, std::uint64_t seed);

// Without the care for a power cut that the program takes.
void putFile(const QString& path, QByteArrayView bytes);

inline void require(bool kept, const std::string& promise) {
    if (!kept) {
        throw std::logic_error(promise);
    }
}

} // namespace hexwright::fuzz
