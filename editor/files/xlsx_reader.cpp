#include "editor/files/workbook_parts.h"

#include <QDate>
#include <QRegularExpression>

#include <set>

namespace hexwright {
namespace {

struct Relations {
    QHash<QString, QString> byId;
    QHash<QString, QString> byType; // its last word, which the strict and the transitional formats share
};

Relations relationsOf(const ZipFile& zip, const QString& file) {
    const QString folder = file.left(file.lastIndexOf('/') + 1);
    Relations relations;
    for (WorkbookPart part(zip, folder + "_rels/" + file.mid(folder.size()) + ".rels"); part.next();) {
        if (part.opens(u"Relationship")) {
            const QString target = part.attribute(u"Target");
            const QString path = target.startsWith('/') ? target.mid(1) : folder + target;
            relations.byId.insert(part.attribute(u"Id"), path);
            relations.byType.insert(part.attribute(u"Type").section('/', -1), path);
        }
    }
    return relations;
}

// ECMA-376, 18.8.30.
CellKind kindOfBuiltInFormat(int id) {
    if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58)) {
        return CellKind::Date;
    }
    return (id >= 5 && id <= 10) || id == 12 || id == 13 || id == 42 || id == 44 ? CellKind::Amount : CellKind::Number;
}

CellKind kindOfFormat(const QString& code) {
    static const QRegularExpression currency(R"(\[\$[^-\]]|[$€£]"|"zł")");
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[[^\]]*\]|general)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression calendar("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression amount("[%$/]");
    const QString bare = code.left(255).remove(literals);
    return bare.contains(calendar)                            ? CellKind::Date
           : bare.contains(amount) || code.contains(currency) ? CellKind::Amount
                                                              : CellKind::Number;
}

// "_x000D_" stands for a letter that XML cannot hold.
QString unescaped(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain.append(text.mid(done)).remove(QChar(0));
}

QString richText(WorkbookPart& part, QStringView element) {
    QString text;
    while (part.nextWithin(element)) {
        if (part.opens(u"rPh")) {
            part.skipElement(); // how it is pronounced
        } else if (part.opens(u"t")) {
            text += part.content();
        }
    }
    return unescaped(text);
}

// The row and the column of "AB12".
std::pair<qint64, qint64> placeNamed(const QString& reference) {
    qint64 column = 0;
    qsizetype i = 0;
    for (; i < std::min<qsizetype>(reference.size(), 3) && reference[i] >= 'A' && reference[i] <= 'Z'; ++i) {
        column = column * 26 + reference[i].unicode() - 'A' + 1;
    }
    return {reference.mid(i).toInt(), column};
}

class XlsxReader {
public:
    explicit XlsxReader(const ZipFile& zip) : zip_(zip) {}

    std::vector<Worksheet> sheets() {
        const QString book = relationsOf(zip_, {}).byType.value("officeDocument");
        const Relations relations = relationsOf(zip_, book);
        if (relations.byType.contains("sharedStrings")) {
            readStrings({zip_, relations.byType["sharedStrings"]});
        }
        if (relations.byType.contains("styles")) {
            readStyles({zip_, relations.byType["styles"]});
        }
        std::vector<Worksheet> found;
        std::set<std::optional<std::string>> seen; // or one large part could be read without end
        for (WorkbookPart part(zip_, book); part.next();) {
            if (part.opens(u"workbookPr") && QStringList{"1", "true"}.contains(part.attribute(u"date1904"))) {
                dayZero_ = {1904, 1, 1};
            } else if (part.opens(u"sheet") && !part.attribute(u"state").endsWith("hidden", Qt::CaseInsensitive)) {
                const QString path = relations.byId.value(part.attribute(u"id"));
                if (seen.insert(zip_.find(path.toStdString())).second) {
                    readSheet({zip_, path});
                    found.push_back(cells_.take(part.attribute(u"name")));
                }
            }
        }
        return found;
    }

private:
    void readStrings(WorkbookPart part) {
        while (part.next()) {
            if (part.opens(u"si")) {
                strings_ << richText(part, u"si");
            }
        }
    }

    void readStyles(WorkbookPart part) {
        QHash<int, CellKind> ownFormats;
        while (part.nextWithin(u"cellXfs")) {
            if (part.opens(u"numFmt")) {
                ownFormats.insert(part.attribute(u"numFmtId").toInt(), kindOfFormat(part.attribute(u"formatCode")));
            } else if (part.opens(u"cellStyleXfs")) {
                part.skipElement();
            } else if (part.opens(u"xf")) {
                const int id = part.attribute(u"numFmtId").toInt();
                styles_ << ownFormats.value(id, kindOfBuiltInFormat(id));
            }
        }
    }

    // A row or a cell that does not say where it is follows the one before.
    void readSheet(WorkbookPart part) {
        for (qint64 row = 0, column = 0; part.next();) {
            const QString reference = part.opensAny() ? part.attribute(u"r") : QString();
            if (part.opens(u"row")) {
                row = reference.isEmpty() ? row + 1 : reference.toInt();
                column = 0;
            } else if (part.opens(u"c")) {
                column = reference.isEmpty() ? column + 1 : placeNamed(reference).second;
                const auto [text, kind] = cell(part);
                cells_.put(row, column, text, kind);
            } else if (part.opens(u"mergeCell")) {
                const QString range = part.attribute(u"ref");
                const auto [top, left] = placeNamed(range.section(':', 0, 0));
                cells_.fillDown(top, left, placeNamed(range.section(':', 1)).first);
            }
        }
    }

    std::pair<QString, CellKind> cell(WorkbookPart& part) const {
        const QString type = part.attribute(u"t");
        const CellKind style = styles_.value(part.attribute(u"s").toInt(), CellKind::Number);
        QString value;
        bool formula = false;
        while (part.nextWithin(u"c")) {
            formula = formula || part.opens(u"f");
            if (part.opens(u"v") || part.opens(u"is")) {
                value = part.opens(u"v") ? unescaped(part.content()) : richText(part, u"is");
            }
        }
        if (type == "e" || (formula && value.isEmpty() && type != "str")) {
            return {"#", CellKind::NoValue};
        }
        if (value.isEmpty() || type == "str" || type == "inlineStr") {
            return {value, CellKind::Text};
        }
        if (type == "s") {
            bool isIndex = false;
            if (const uint index = value.toUInt(&isIndex); isIndex && index < strings_.size()) {
                return {strings_[index], CellKind::Text};
            }
            throw WorkbookRefused{{Fault::NotAWorkbook}};
        }
        if (type == "b") {
            return {value == "0" || value == "false" ? "false" : "true", CellKind::Flag};
        }
        if (type == "d") {
            return {value, CellKind::Date};
        }
        const int day = value.section('.', 0, 0).toInt();
        const QString date =
            style == CellKind::Date && day > 0 ? dayZero_.addDays(day).toString(Qt::ISODate) : QString();
        return {date.isEmpty() ? shownNumber(value) : date, style};
    }

    const ZipFile& zip_;
    QStringList strings_;
    QList<CellKind> styles_;
    QDate dayZero_{1899, 12, 30};
    WorkbookCells cells_;
};

} // namespace

std::vector<Worksheet> readXlsx(const ZipFile& zip) {
    return XlsxReader(zip).sheets();
}

} // namespace hexwright
