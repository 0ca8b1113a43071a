#include "app/sudoku/files/captions.h"

#include "app/sudoku/files/grid.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace tansaku::files {
namespace {

struct Variant {
    const char* name;
    /// Over lower-case words. These name it wherever they stand.
    const char* certain;
    /// Plain puzzles have these in their names too, so they count only beside a word such as
    /// "sudoku", or as a whole field.
    const char* doubtful = "(?!)";
};

constexpr std::array variants{
    Variant{
        "killer",
        R"(\bcages?\b|\bkiller ?cage|\bsum ?doku|\bsumo ?cue|(?:^\W*|[:=] ?)killer\b(?! (?:of|for)\b))"
        R"(|\bkiller \W?\d|キラー|サム(?:ナンプレ|数独)|足し算|킬러|杀手|殺手)",
        "killer"},
    Variant{
        "jigsaw",
        R"(jigsaw|squiggly|nonomino|\birr[eé]gul|ジグソー|幾何学|変形|직소|직쏘|불규칙|锯齿|鋸齒|不规则)",
        "chaos"},
    Variant{
        "X",
        R"(\bx ?(?:su ?doku|ナンプレ|数独|스도쿠)|(?:su ?doku|ナンプレ|数独|스도쿠) ?x\b(?! ?(?:\d|wing)))"
        R"(|\(x\)\W*$|(?:^| )~x(?: |$)|\b(?:type|mode|variant)\W{1,3}x\b)"},
    Variant{"diagonal", R"(\b(?:anti)?diag(?:s?\b|onal|oku)|対角|대각|对角|對角)"},
    Variant{"windoku", R"(windoku|\bnrc\b|\bextra regions?\b|ハイパー|하이퍼|窗口)",
            "hyper|windows?"},
    Variant{"samurai", R"(samurai|gattai|サムライ|合体|사무라이)", "twin|overlapping"},
    Variant{"anti-knight",
            R"(\banti ?knight|\bknight\W?s? ?move|ナイト(?!メア)|나이트(?!메어)|无马|無馬)",
            "knights?"},
    Variant{"anti-king", R"(\banti ?king|\bking\W?s? ?move|アンチキング|안티 ?킹)", "kings?"},
    Variant{"non-consecutive", R"(\bnon ?consecutive|非連続|비연속)"},
    Variant{"consecutive", R"([1一]つ違い|隣接|연속 ?스도쿠|连续数独)", "consecutive"},
    Variant{"thermo", R"(\bthermo(?:s|meters?)?(?:\b|sudoku)|サーモ|温度計|온도계|温度计)"},
    Variant{"arrow", R"(アロー|矢印|화살표|箭头)", "arrows?"},
    Variant{"greater-than", R"(\bgreater than\b|futoshiki|\binequalit|不等号|부등호)",
            "comparison"},
    Variant{"odd-even", R"(\b(?:odd\W?even|even\W?odd)\b|偶数|奇数|偶奇|홀짝|奇偶)"},
    Variant{"Latin square", R"(\blatin ?square|\bquasigroup|ラテン方|라틴 ?방진)", "latin"},
    Variant{"disjoint groups", R"(\bdisjoint (?:groups?|sets?)\b)", "disjoint|offset"},
    // These go by the word that was found.
    Variant{
        "",
        R"(\b(?:kropki|sandwich|renban|whispers?|girandola|argyle|skyscrapers?(?= ?sudoku)|cent(?:er|re) dot)"
        R"(|ken ?ken|mathdoku|calcudoku|kakuro|str8ts|roxdoku|aztec)|バリエーション|変則|변형)",
        "miracle|palindromes?|xv|asterisk|toroidal"},
};

/// Lower-case words, with identifiers taken apart and a flag's dashes made a tilde.
QString wordsIn(const QString& text) {
    static const QRegularExpression hump(
        QStringLiteral("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])"));
    static const QRegularExpression flag(QStringLiteral(R"((?<!\S)--?(?=[a-z]))"));
    static const QRegularExpression joint(QStringLiteral(R"([-_\s‐–]++|(?<=\w)\+(?=\w))"));
    static const QRegularExpression harmless(QStringLiteral(
        // What is denied or switched off, and diagonals along which the givens are mirrored.
        R"(\b(?:no|not|without) (?:an? )?(?:anti )?\w++)"
        R"(|(?:\b[a-z]++ ?){1,3}\W{0,2}[:=] ?["']?(?:false|no|none|null|off|0)\b(?![.\d]))"
        R"(|\bdiagonal\w*+(?= ?(?:\w++ )?(?:symm|mirror|refl|pattern))|\b(?:symm\w*+|mirror\w*+)[^,;]{0,20}?diag\w*+)"
        R"(|対角線?(?=.?対称)|대각선?(?= ?대칭))"));
    const QString decoded = text.contains(u'%') ? QUrl::fromPercentEncoding(text.toUtf8()) : text;
    return decoded.normalized(QString::NormalizationForm_KC)
        .replace(hump, " ")
        .toLower()
        .replace(flag, "~")
        .replace(joint, " ")
        .remove(harmless);
}

/// With each number of several digits made 99, which no pattern here tells from another.
QString outlineOf(const QString& text) {
    QString outline;
    for (qsizetype place = 0; place < text.size();) {
        const bool escape = place > 0 && text[place - 1] == u'%';
        const qsizetype digits = escape
                                     ? 0
                                     : std::find_if_not(text.begin() + place, text.end(), isDigit) -
                                           text.begin() - place;
        outline += digits > 1 ? QStringView(u"99") : QStringView(text).sliced(place, 1);
        place += std::max<qsizetype>(digits, 1);
    }
    return outline;
}

QRegularExpression variantPattern() {
    const QString noun = QStringLiteral("(?:su ?doku|rules?|constraints?|variants?|restrictions?)");
    QStringList groups;
    for (const Variant& variant : variants) {
        groups
            << QString(
                   R"((%1|\b(?:%2)(?= ?%3\b)|(?<=sudoku)\W{0,2}(?:%2)\b|(?<![a-z' ])(?: ?\b)(?:%2)(?=\W*+(?:$|true|yes|\d)| ?[,;:)\t])))")
                   .arg(QString::fromUtf8(variant.certain), QString::fromUtf8(variant.doubtful),
                        noun);
    }
    // Whatever a file itself calls its variant.
    groups << QStringLiteral(
        R"(\b(?:variants?|constraints?|~c)["']? ?[:=] ?\W?(?!classic|standard|normal|plain|regular|vanilla|sudoku\b|default|basic)([a-z]++))");
    return QRegularExpression(groups.join(u'|'));
}

} // namespace

Fault variantFault(const QString& name, QStringView evidence, int line) {
    Fault fault(
        line,
        fill(translate("files",
                       "“%1” shows the variant “%2 sudoku”, and Tansaku reads only plain sudoku."),
             excerpt(evidence.trimmed()), name));
    fault.variant = name;
    return fault;
}

std::optional<Fault> variantIn(const QString& words, int line) {
    static const QRegularExpression pattern = variantPattern();
    // Every name has a letter past f, so the ids and hashes of a long list cost no search.
    const auto isPastF = [](QChar symbol) { return symbol.isLetter() && symbol.toLower() > u'f'; };
    if (std::ranges::none_of(words, isPastF)) {
        return std::nullopt;
    }
    // The titles of a long list mostly differ only in their numbers, and the search is slow.
    thread_local QSet<QString> harmless;
    for (const QString& part : words.split(u'\n', Qt::SkipEmptyParts)) {
        const QString outline = outlineOf(part);
        const QRegularExpressionMatch match =
            harmless.contains(outline) ? QRegularExpressionMatch() : pattern.match(wordsIn(part));
        if (!match.hasMatch()) {
            if (constexpr int mostRemembered = 1000;
                harmless.size() < mostRemembered && outline.size() < 200) {
                harmless.insert(outline);
            }
            continue;
        }
        const auto group = static_cast<std::size_t>(match.lastCapturedIndex());
        const QString found = match.captured(match.lastCapturedIndex()).trimmed();
        const QString name = group <= variants.size() ? variants.at(group - 1).name : "";
        constexpr int quotable = 30;
        return variantFault(name.isEmpty() ? found : name,
                            part.trimmed().size() <= quotable ? part : found, line);
    }
    return std::nullopt;
}

bool namesPlainSudoku(const QString& words) {
    static const QRegularExpression pattern(
        QStringLiteral(
            R"(\b(?:classic|standard|normal|plain|regular|vanilla)|通常|普通|標準|일반|기본)"),
        QRegularExpression::CaseInsensitiveOption);
    return words.contains(pattern);
}

bool listsCells(const QString& words) {
    static const QRegularExpression cells(
        QStringLiteral(
            R"(r\d\d?c\d\d?(?:\s*+[=:<>]\s*+\d|.{0,4}r\d\d?c\d)|(?:\b[a-j]\d\W{1,3}){2}[a-j]\d\b|\b[a-j]\d\W{1,3}[a-j]\d\s*+=)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression pairs(QStringLiteral(R"((?:[(\[]\d\d?, ?\d\d?[)\]]\W*?){2})"));
    // A forum's solving steps name cells too.
    return (words.contains(cells) || words.contains(pairs)) && !words.contains(u"=>") &&
           !words.contains(u"<>");
}

bool holdsData(const QString& words, int numbers) {
    static const QRegularExpression code(QStringLiteral(
        R"((?<![\w+%])(?![\da-f]{1,128}+(?![\w+%]))(?=\w*?[^\W_])[A-Za-z\d+%]{48}|\d{26})"));
    static const QRegularExpression hash(QStringLiteral(R"(\b(?=\d*+[a-f])[\da-f]{26,128}\b)"));
    static const QRegularExpression number(QStringLiteral(R"((?<![\w.])\d++(?:\.\d++)?(?!\w))"));
    return words.size() >= std::min(26, 2 * numbers) &&
           (QString(words).remove(hash).contains(code) || words.count(number) >= numbers);
}

std::optional<BoxShape> boxShapeIn(const QString& words) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression rows(
        QStringLiteral(
            R"((?|(?<![\d.])([2-5]) ?(?:r(?![a-wyz])|rows?|high|tall|行|행)|(?:box|block)[ _]?(?:rows|height|h)\W{1,4}([2-5])\b|[縦세]로? ?([2-5])))"),
        anyCase);
    static const QRegularExpression columns(
        QStringLiteral(
            R"((?|(?<![\d.])([2-5]) ?(?:c(?![a-wyz])|col(?:umn)?s?|wide|列|열)|(?:box|block)[ _]?(?:col(?:umn)?s|width|w)\W{1,4}([2-5])\b|[横가]로? ?([2-5])))"),
        anyCase);
    static const QRegularExpression bare(
        QStringLiteral(R"((?<![\w.])([2-5]) ?[x×*] ?([2-5])(?![\d.]))"), anyCase);
    if (std::ranges::none_of(words,
                             [](QChar symbol) { return symbol >= u'2' && symbol <= u'5'; })) {
        return std::nullopt;
    }
    const QRegularExpressionMatch down = rows.match(words);
    const QRegularExpressionMatch across = down.hasMatch() ? columns.match(words) : down;
    if (across.hasMatch()) {
        return BoxShape{down.captured(1).toInt(), across.captured(1).toInt(), true};
    }
    const QRegularExpressionMatch match = bare.match(words);
    return match.hasMatch()
               ? std::optional(BoxShape{match.captured(1).toInt(), match.captured(2).toInt()})
               : std::nullopt;
}

void applyShape(const BoxShape& shape, Entry& entry) {
    sudoku::Puzzle& puzzle = sudokuOf(entry);
    if (shape.rows * shape.columns != puzzle.size() || shape.rows == shape.columns) {
        return;
    }
    const sudoku::Puzzle usual = puzzle;
    puzzle.boxRows = shape.rows;
    puzzle.boxColumns = shape.columns;
    if (shape.certain || puzzle == usual) {
        return;
    }
    if (!contradictionsOf(puzzle).empty() && contradictionsOf(usual).empty()) {
        puzzle = usual;
    }
    entry.assumption =
        fill(translate("files", "The boxes are taken to be %1 rows by %2 columns. Write “%2Rx%1C” "
                                "above the grid for the other way round."),
             puzzle.boxRows, puzzle.boxColumns);
}

} // namespace tansaku::files
