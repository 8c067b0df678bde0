#pragma once

#include "engine/pack/problem.h"

#include <QMap>
#include <QString>

#include <array>
#include <map>
#include <memory>
#include <optional>

struct zip;

namespace hexwright {

namespace limits {
constexpr int zipEntries = 10'000;
constexpr std::uint64_t zipEntryBytes = std::uint64_t{40} << 20U; // unpacked
constexpr std::uint64_t zipBytes = std::uint64_t{500} << 20U;
} // namespace limits

// A stranger's zip. An entry goes by the bytes of its name, in whatever encoding its maker's system had.
// Such a name may lead anywhere, so nothing is ever written under it.
class ZipFile {
public:
    // Nothing if it is no zip, or is past the limits.
    static std::optional<ZipFile> open(const QString& path, Problems& problems);

    // Without folders, and without what macOS adds. The shallowest come first.
    [[nodiscard]] std::vector<std::string> entries() const;

    // The entry under `folder` that a UTF-8 name stands for, whatever its case or composition. An entry that is not
    // UTF-8 is known by its ASCII letters, if they fit no other entry and none of the `otherNames` that are looked for.
    [[nodiscard]] std::optional<std::string> find(const std::string& name, const std::string& folder = {},
                                                  const std::vector<std::string>& otherNames = {}) const;

    std::optional<std::string> read(const std::string& entry, Problems& problems) const;

    static Problem tooLarge();

private:
    struct Entry {
        std::uint64_t index = 0;
        std::uint64_t size = 0;
    };
    // The ways to compare names, the strictest first.
    enum Likeness : std::uint8_t { Composed, Folded, Ascii, Likenesses };

    static std::string keyOf(const std::string& name, Likeness likeness);
    [[nodiscard]] std::vector<std::string> candidates(const std::string& path, Likeness likeness) const;

    std::shared_ptr<zip> archive_;
    std::map<std::string, Entry> entries_;
    std::array<std::multimap<std::string, std::string>, Likenesses> byKey_;
};

// Null if it could not be made.
QByteArray zipOf(const QMap<QString, QByteArray>& files);

} // namespace hexwright
