#include "app/remote/letters.h"

#include "app/carriers/cbor.h"
#include "app/carriers/sealing.h"
#include "engine/pack/limits.h"

#include <QCborArray>
#include <QCborMap>

namespace hexwright {
namespace {

constexpr int largestCount = 1'000'000'000;

int countIn(const QCborValue& value, int most = largestCount) {
    return static_cast<int>(std::clamp<qint64>(wholeNumberIn(value), 0, most));
}

QString hexNameIn(const QCborValue& value) {
    return isHexName(value.toString()) ? value.toString() : QString();
}

QCborValue levelValue(std::optional<Level> level) {
    return level ? QCborValue(static_cast<int>(*level)) : QCborValue(nullptr);
}

std::optional<Level> levelIn(const QCborValue& value) {
    return value.isInteger() ? std::optional(static_cast<Level>(countIn(value, std::ssize(levelSpellings) - 1)))
                             : std::nullopt;
}

QCborValue valueOf(const BlobRef& blob) {
    return QCborArray{blob.hash, blob.size};
}

BlobRef blobIn(const QCborValue& value, qint64 most) {
    const BlobRef blob{hexNameIn(value[0]), wholeNumberIn(value[1])};
    return !blob.hash.isEmpty() && blob.size > 0 && blob.size <= most ? blob : BlobRef();
}

QCborValue valueOf(const Parcel& parcel) {
    return QCborArray{valueOf(parcel.text), valueOf(parcel.pictures)};
}

Parcel parcelIn(const QCborValue& value) {
    return {blobIn(value[0], limits::fileBytes), blobIn(value[1], limits::parcelPictureBytes)};
}

template <typename Item, typename Write>
QCborArray arrayOf(const std::vector<Item>& items, const Write& write) {
    QCborArray array;
    for (const Item& item : items) {
        array << write(item);
    }
    return array;
}

template <typename Read>
auto listIn(const QCborValue& value, const Read& read) {
    std::vector<decltype(read(value))> items;
    for (const QCborValue item : value.toArray()) {
        items.push_back(read(item));
    }
    return items;
}

template <typename Item>
bool beginsWithAll(const std::vector<Item>& later, const std::vector<Item>& earlier) {
    return later.size() >= earlier.size() && std::equal(earlier.begin(), earlier.end(), later.begin());
}

} // namespace

QString plainLine(const QString& text, int longest) {
    QString line = text.left(4 * longest).simplified();
    line.removeIf([](QChar letter) {
        return letter.category() == QChar::Other_Control ||
               (letter.unicode() >= 0x202A && letter.unicode() <= 0x202E) ||
               (letter.unicode() >= 0x2066 && letter.unicode() <= 0x2069);
    });
    line.truncate(longest);
    line.chop(!line.isEmpty() && line.back().isHighSurrogate() ? 1 : 0);
    return line.simplified();
}

bool TableLetter::isFull() const {
    return std::ranges::none_of(seats, [](const Sitter& seat) { return seat.member.isEmpty(); });
}

bool TableLetter::hasSeatFor(const QString& member) const {
    return std::ranges::count(seats, member, &Sitter::member) > 0;
}

bool MemberLetter::goesOnFrom(const MemberLetter& earlier) const {
    return beginsWithAll(steps, earlier.steps) && beginsWithAll(requests, earlier.requests) &&
           beginsWithAll(votes, earlier.votes);
}

QByteArray bodyOf(const TableLetter& letter) {
    const auto seat = [](const Sitter& one) {
        return QCborArray{one.member, one.name, levelValue(one.computer), one.forGuest, one.choice, one.choiceRefused};
    };
    return QCborValue(QCborMap{{"game", valueOf(letter.game)},
                               {"draft", letter.draft},
                               {"seats", arrayOf(letter.seats, seat)},
                               {"parcels", arrayOf(letter.parcels, [](const Parcel& one) { return valueOf(one); })}})
        .toCbor();
}

std::optional<TableLetter> tableLetterIn(const QByteArray& body) {
    const QCborValue map = QCborValue::fromCbor(body);
    const auto seat = [](const QCborValue& one) {
        return Sitter{hexNameIn(one[0]), plainLine(one[1].toString(), longestPersonName),
                      levelIn(one[2]),   one[3].toBool(),
                      one[4].toString(), one[5].toBool()};
    };
    TableLetter letter{blobIn(map["game"], limits::fileBytes), map["draft"].toBool(), listIn(map["seats"], seat),
                       listIn(map["parcels"], parcelIn)};
    const bool whole = !letter.game.hash.isEmpty() && !letter.seats.empty() && std::ssize(letter.seats) <= maxSeats &&
                       std::ssize(letter.parcels) <= limits::parcels;
    return whole ? std::optional(std::move(letter)) : std::nullopt;
}

// Every later version must keep `name`, `program` and `rules` as they are, so that two can tell that they differ.
QByteArray bodyOf(const MemberLetter& letter) {
    const auto step = [](const Step& one) {
        return QCborArray{one.number, one.action, one.millisecondsLeft, one.asker, one.request, one.seed, one.hash};
    };
    const auto request = [](const Request& one) {
        return QCborArray{static_cast<int>(one.wish), one.at, indexOf(one.seat), one.decision};
    };
    const auto vote = [](const Vote& one) { return QCborArray{one.asker, one.request, one.agrees}; };
    return QCborValue(QCborMap{{"name", letter.name},
                               {"program", letter.program},
                               {"rules", letter.rules},
                               {"proof", letter.proof},
                               {"watches", letter.watches},
                               {"computer", levelValue(letter.computer)},
                               {"built-in", letter.builtInFaction},
                               {"faction", valueOf(letter.faction)},
                               {"blobs", QCborArray::fromStringList(letter.blobs)},
                               {"steps", arrayOf(letter.steps, step)},
                               {"requests", arrayOf(letter.requests, request)},
                               {"votes", arrayOf(letter.votes, vote)},
                               {"seen-end", letter.seenEnd},
                               {"stopped", letter.stopped},
                               {"left", letter.left}})
        .toCbor();
}

std::optional<MemberLetter> memberLetterIn(const QByteArray& body) {
    const QCborValue map = QCborValue::fromCbor(body);
    const auto step = [](const QCborValue& one) {
        return Step{countIn(one[0]),     one[1].toString(), countIn(one[2], ChessClock::mostSeconds * 1000),
                    hexNameIn(one[3]),   countIn(one[4]),   countIn(one[5]),
                    one[6].toByteArray()};
    };
    const auto request = [](const QCborValue& one) {
        return Request{static_cast<Wish>(countIn(one[0], static_cast<int>(Wish::Resign))), countIn(one[1]),
                       static_cast<Seat>(countIn(one[2], maxSeats - 1)), countIn(one[3])};
    };
    const auto vote = [](const QCborValue& one) { return Vote{hexNameIn(one[0]), countIn(one[1]), one[2].toBool()}; };
    const std::vector<QString> blobs = listIn(map["blobs"], hexNameIn);
    MemberLetter letter{plainLine(map["name"].toString(), longestPersonName),
                        plainLine(map["program"].toString(), 20),
                        map["rules"].toString(),
                        map["proof"].toString(),
                        map["watches"].toBool(),
                        levelIn(map["computer"]),
                        plainLine(map["built-in"].toString(), limits::idLength),
                        parcelIn(map["faction"]),
                        {blobs.begin(), blobs.end()},
                        listIn(map["steps"], step),
                        listIn(map["requests"], request),
                        listIn(map["votes"], vote),
                        countIn(map["seen-end"]),
                        map["stopped"].toBool(),
                        map["left"].toBool()};
    const bool whole = !letter.rules.isEmpty() && std::ssize(letter.requests) <= limits::requests &&
                       std::ssize(letter.votes) <= maxSeats * limits::requests && blobs.size() <= 200 &&
                       std::ranges::is_sorted(letter.steps, {}, &Step::number);
    return whole ? std::optional(std::move(letter)) : std::nullopt;
}

QByteArray bodyOf(const Talk& talk) {
    const auto remark = [](const Remark& one) {
        return QCborArray{one.order, one.text, one.pack, one.tile, one.decision};
    };
    return QCborValue(arrayOf(talk, remark)).toCbor();
}

std::optional<Talk> talkIn(const QByteArray& body) {
    const QCborValue list = QCborValue::fromCbor(body);
    if (!list.isArray() || list.toArray().size() > limits::remarks) {
        return std::nullopt;
    }
    return listIn(list, [](const QCborValue& one) {
        const QString pack = hexNameIn(one[2]);
        return Remark{countIn(one[0]),
                      plainLine(one[1].toString(), pack.isEmpty() ? limits::remarkLength : limits::textLength), pack,
                      plainLine(one[3].toString(), limits::idLength), countIn(one[4])};
    });
}

} // namespace hexwright
