#pragma once

#include "engine/lab/findings.h"

#include <QCoreApplication>

namespace hexwright {

// One cell of a report, for the window and the command line alike.
struct Figure {
    enum class Mood : std::uint8_t { Plain, Quiet, Good, Bad };

    QString text;
    std::optional<double> order; // to sort by, if not the text
    Example example;             // a game behind it
    QString note;
    Mood mood = Mood::Plain;
    std::optional<Estimate> bar;
    double heat = 0;            // from -1 to 1: how far it is measurably under or over an even match
    const Pack* pack = nullptr; // to show beside it: this pack's tile, the icon of its definition, or else its back
    const Tile* tile = nullptr;
    const Definition* definition = nullptr;
};

struct FigureTable {
    // A column with an axis is a chart, and has no text.
    struct Axis {
        double middle = 0;
        double reach = 0;
        std::optional<double> even; // where its main line is, if not in the middle
    };
    struct Column {
        QString title;
        QString help;
        std::optional<Axis> axis;
        bool words = false; // set flush left
    };

    QString title;
    QString help;
    std::vector<Column> columns;
    std::vector<std::vector<Figure>> rows;
    bool grid = false; // a cross table

    // Gives the column an axis around zero: the least of a few round reaches that holds all its bars.
    void fitAxis(int column);
    // In aligned columns.
    [[nodiscard]] QString text() const;
};

// The tables of a report, in the current language.
class LabTables {
    Q_DECLARE_TR_FUNCTIONS(LabTables)
public:
    // The main one first. Those of tiles and abilities are of one version.
    static std::vector<FigureTable> of(const Findings& findings, int version = 0);

private:
    static FigureTable matches(const StudyPlan& plan, const QString& title, const QString& first);
    static std::vector<Figure> matchRow(Figure name, const Tally& tally, int looks);
    static FigureTable opponents(const Findings& findings);
    static FigureTable standings(const Findings& findings);
    static FigureTable crossTable(const Findings& findings);
    static FigureTable versions(const Findings& findings);
    static FigureTable changes(const Findings& findings);
    static FigureTable tiles(const Findings& findings, int version);
    static FigureTable abilities(const Findings& findings, int version);
};

} // namespace hexwright
