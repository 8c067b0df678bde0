#pragma once

#include "engine/pack/problem.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace hexwright {

// What one job reads: a command, or something that the user opens.
struct Inputs {
    // Names the encoding of a file that is neither UTF-8 nor UTF-16 with its mark. An empty name refuses the file.
    std::function<QString(const QString& file, std::string_view bytes)> encodingOf;
    // In place of that refusal, all but ASCII becomes U+FFFD. That is enough to list a pack, or to know it by its id.
    bool blanksUnknownLetters = false;

    QStringList paths;      // that it has read
    QString encoding;       // the last that `encodingOf` named
    bool undecoded = false; // some file needed an encoding, and got none

    static Inputs assuming(const QString& encoding);
};

// By its usual name, such as "windows-1250".
bool isEncoding(const QString& name);

// These give UTF-8 without a byte-order mark, and line ends as they were; or nothing, and the line that is at fault.
std::optional<std::string> decodeAs(std::string_view bytes, const QString& encoding, Problems& problems);
std::optional<std::string> decodeText(std::string_view bytes, Problems& problems, Inputs* inputs = nullptr,
                                      const QString& file = {});
std::optional<std::string> readText(const QString& path, Problems& problems, Inputs* inputs = nullptr);

// With each accent joined to its letter, where macOS may keep them apart.
std::string composed(const std::string& utf8);

} // namespace hexwright
