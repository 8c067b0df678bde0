#pragma once

#include <QRect>
#include <QStringList>

#include <vector>

namespace hexwright {

struct NhexImage {
    QString file;
    QRect crop; // null for the whole picture

    bool operator==(const NhexImage&) const = default;
};

struct NhexEntry {
    enum class Kind : std::uint8_t { Base, Token, Marker };

    Kind kind = Kind::Token;
    QString name;
    QString info;
    int copies = 1;
    NhexImage front;
    NhexImage back; // only if it has its own
};

// What an army's `info.json` says.
struct NhexInfo {
    QString name;
    NhexImage back;
    std::vector<NhexEntry> entries;
    QString error; // the first, in the current language
    QStringList notes;
};

// In any encoding that a pack may have. Keys may be in any letter case, and numbers may be quoted.
NhexInfo readNhexInfo(std::string_view utf8);

} // namespace hexwright
