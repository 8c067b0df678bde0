#include "app/remote/journal.h"

#include "app/carriers/sealing.h"
#include "app/records/file_lock.h"
#include "editor/files/json_text.h"
#include "editor/files/user_folders.h"

#include <QDir>
#include <QJsonArray>

namespace hexwright {
namespace {

QString journalsFolder() {
    return pathOf(UserFolder::Data) + "/remote";
}

template <typename Value, typename Write>
QJsonObject objectOf(const QMap<QString, Value>& map, const Write& write) {
    QJsonObject object;
    for (const auto& [key, value] : map.asKeyValueRange()) {
        object[key] = write(value);
    }
    return object;
}

template <typename Read>
auto mapIn(const QJsonValue& value, const Read& read) {
    QMap<QString, decltype(read(value))> map;
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        map[entry.key()] = read(entry.value());
    }
    return map;
}

QJsonValue base64Of(const QByteArray& bytes) {
    return QString::fromLatin1(bytes.toBase64());
}

QByteArray base64In(const QJsonValue& value) {
    return QByteArray::fromBase64(value.toString().toLatin1());
}

} // namespace

Journal Journal::forHost(const Route& route) {
    Journal journal = forGuest({randomBytes(secretBytes), {}, route});
    journal.invitation.host = journal.id;
    journal.listening = route.kind == Route::Kind::Direct ? route : Route();
    return journal;
}

Journal Journal::forGuest(const Invitation& invitation) {
    const QByteArray seed = randomBytes(secretBytes);
    return {Signer(seed).id(), invitation, seed};
}

QStringList Journal::ids() {
    QStringList names = QDir(journalsFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
    names.removeIf([](const QString& name) { return !isHexName(name); });
    return names;
}

std::vector<Journal> Journal::all() {
    std::vector<Journal> journals;
    for (const QString& id : ids()) {
        if (auto journal = read(id)) {
            journals.push_back(std::move(*journal));
        }
    }
    return journals;
}

QString Journal::folder() const {
    return journalsFolder() + '/' + id;
}

std::unique_ptr<QLockFile> Journal::lock() const {
    QDir().mkpath(folder());
    QFile::setPermissions(journalsFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return lockAt(folder() + "/lock");
}

// Most have no lock file, and making one to find that out would wait for the disk.
bool Journal::isInUse() const {
    return QFileInfo::exists(folder() + "/lock") && !lock();
}

std::optional<QString> Journal::save() const {
    const auto orders = [](const QList<int>& list) {
        QJsonArray array;
        std::ranges::for_each(list, [&](int order) { array << order; });
        return array;
    };
    return writeJson(folder() + "/table.json",
                     {{"invitation", invitation.link()},
                      {"seed", base64Of(seed)},
                      {"listening", listening.place()},
                      {"letters", objectOf(letters, base64Of)},
                      {"session", session},
                      {"terminal", ofTerminal},
                      {"done", done},
                      {"mailed", static_cast<qint64>(mailed)},
                      {"saved-game", savedGame},
                      {"saved-round", savedRound},
                      {"first-draft", QJsonArray{firstDraft.hash, firstDraft.size}},
                      {"origins", objectOf(origins, [](const QString& path) { return path; })},
                      {"filed-notes", objectOf(filedNotes, orders)},
                      {"turned-away", QJsonArray::fromStringList(turnedAway)},
                      {"read-remarks", readRemarks}});
}

std::optional<Journal> Journal::read(const QString& id) {
    const QJsonValue kept = isHexName(id) ? readJson(Journal{id}.folder() + "/table.json") : QJsonObject();
    const auto invitation = Invitation::read(kept["invitation"].toString());
    const QByteArray seed = base64In(kept["seed"]);
    if (!invitation || seed.size() != secretBytes || Signer(seed).id() != id) {
        return std::nullopt;
    }
    const auto orders = [](const QJsonValue& array) {
        QList<int> list;
        for (const QJsonValue order : array.toArray()) {
            list << order.toInt();
        }
        return list;
    };
    return Journal{id,
                   *invitation,
                   seed,
                   Route::listening(kept["listening"].toString()).value_or(invitation->route),
                   mapIn(kept["letters"], base64In),
                   kept["session"].toInt(),
                   kept["terminal"].toBool(),
                   kept["done"].toBool(),
                   static_cast<quint64>(kept["mailed"].toInteger()),
                   kept["saved-game"].toString(),
                   kept["saved-round"].toInt(),
                   {kept["first-draft"][0].toString(), kept["first-draft"][1].toInteger()},
                   mapIn(kept["origins"], [](const QJsonValue& path) { return path.toString(); }),
                   mapIn(kept["filed-notes"], orders),
                   kept["turned-away"].toVariant().toStringList(),
                   kept["read-remarks"].toInt()};
}

} // namespace hexwright
