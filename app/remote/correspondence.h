#pragma once

#include "app/carriers/carrier.h"
#include "app/remote/blob_store.h"
#include "app/remote/journal.h"

namespace hexwright {

enum class Presence : std::uint8_t { Away, Here, CutOff, Gone };

// One program's post at one table: it seals and opens letters, keeps the newest of each, and knows who is there. No
// letter leaves before it is on the disk, so a program that is killed never takes back what it has said.
class Correspondence final : public QObject, public Mailbag {
    Q_OBJECT
public:
    // Both must outlive it.
    Correspondence(Journal& journal, BlobStore& blobs);
    ~Correspondence() override;

    // On the journal's route.
    void connectCarrier();
    // Null for files, and until it connects.
    [[nodiscard]] const Carrier* carrier() const { return carrier_.get(); }
    void receive(const Sealed& sealed);

    [[nodiscard]] const QString& me() const { return journal_.id; }
    [[nodiscard]] const std::optional<TableLetter>& tableLetter() const { return table_; }
    [[nodiscard]] const Members& members() const { return members_; }
    [[nodiscard]] MemberLetter own() const;
    [[nodiscard]] const std::map<QString, Talk>& talk() const { return talk_; }
    [[nodiscard]] Presence presenceOf(const QString& member) const;
    // Those who have taken back a step that they had signed.
    [[nodiscard]] const QStringList& unsteady() const { return unsteady_; }
    // It grows with each letter of this program's.
    [[nodiscard]] quint64 ownRevisions() const;

    void post(const TableLetter& letter);
    void post(const MemberLetter& letter);
    void post(Talk talk);
    void offer(QStringList pieces);
    // The journal is written and the carrier told, once the current event is over or else now.
    void flushSoon() { flushing_.start(0); }
    void flush();
    [[nodiscard]] bool isIdle() const { return !flushing_.isActive() && (!carrier_ || carrier_->isIdle()); }
    [[nodiscard]] const std::optional<QString>& failure() const { return failure_; }

    [[nodiscard]] const QString& table() const override { return seal_.table(); }
    [[nodiscard]] const QMap<QString, QByteArray>& letters() const override { return saved_; }
    [[nodiscard]] bool isOwnLetter(const QString& topic) const override;
    [[nodiscard]] std::optional<Sealed> piece(const QString& topic) const override;
    [[nodiscard]] QStringList piecesOnOffer() const override { return offered_; }
    [[nodiscard]] QStringList piecesWanted() const override { return blobs_.piecesWanted(); }
    [[nodiscard]] Sealed lastWord() const override;
    [[nodiscard]] Sealed answerTo(const QByteArray& challenge) const override;
    [[nodiscard]] bool isAnswerTo(const QByteArray& challenge, const Sealed& answer) const override;

signals:
    void letterCame();
    void conditionChanged(); // presence, reception or failure

private:
    struct Heard {
        Presence presence = Presence::Away;
        quint64 revision = 0;
        QDeadlineTimer until;
    };

    bool file(const Sealed& sealed, const Opened& opened);
    [[nodiscard]] bool hasRoomFor(const QString& member, std::size_t known) const;
    void write(const QString& topic, const QByteArray& body);
    void hear(const Opened& opened);
    void callOut(Presence presence, bool asks, const QString& missedPiece = {});
    void beat();
    void checkPieces();

    Journal& journal_;
    BlobStore& blobs_;
    Seal seal_;
    Signer signer_;
    QMap<QString, QByteArray> saved_;
    QMap<QString, quint64> revisions_;
    std::optional<TableLetter> table_;
    Members members_;
    std::map<QString, Talk> talk_;
    QStringList unsteady_;
    QStringList offered_;
    QMap<QString, Heard> heard_;
    quint64 calls_ = 0;
    std::optional<QString> failure_; // to write the journal
    QTimer flushing_;
    QTimer beats_;
    QTimer answering_;
    QTimer pieceChecks_;
    QStringList awaitedPieces_; // at the last of those
    std::unique_ptr<Carrier> carrier_;
};

} // namespace hexwright
