#pragma once

#include "app/board/sides.h"
#include "engine/game_io/game_record.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace hexwright {

// Notes something about a tile or a moment of a game. It is kept with the user's own packs that are in the game.
class NoteDialog final : public QDialog {
    Q_OBJECT
public:
    // The record ends at that moment. `moves` says where packs have been saved since the game began.
    NoteDialog(const Sides& sides, GameRecord record, TileId pointed, QMap<QString, QString> moves, QWidget* parent);

    static bool isPossible(const Sides& sides);

    // It is offered each note first, and takes those about packs that others have brought.
    using Sender = std::function<bool(const PackFile& pack, const QString& tile, const QString& text)>;
    void setSender(Sender send);

    void accept() override;

private:
    struct Subject {
        const Pack* pack = nullptr;
        PackFile file;
        const Tile* tile = nullptr;
    };

    static std::vector<Subject> ownPacks(const Sides& sides);

    Sender send_;
    GameRecord record_;
    QMap<QString, QString> moves_;
    std::vector<Subject> packs_;
    std::vector<Subject> tiles_;
    QComboBox* about_;
    QPlainTextEdit* text_;
    QLabel* failure_;
};

} // namespace hexwright
