#include "model/sql/words.h"

#include <string_view>
#include <unordered_map>

namespace mw::sql {
namespace {

constexpr quint16 reservedBit = 1U << 15;

struct WordList {
    quint16 bit;
    std::string_view words;
};

constexpr WordList wordLists[] = {
    {quint16(Role::Prefix),
     "not case when then else distinct all any some exists leading trailing both from variadic prior where having "
     "between and or in like ilike on by symmetric asymmetric connect_by_root nocycle distinctrow lateral"},
    {quint16(Role::Constant),
     "null true false default unbounded current_date current_time current_timestamp current_datetime localtime "
     "localtimestamp current_user session_user system_user current_schema current_catalog current_role current_path "
     "sysdate systimestamp utc_date utc_time utc_timestamp"},
    {quint16(Role::Infix),
     "and or not xor like ilike rlike regexp glob to in between when then else by from for escape zone div mod "
     "overlaps placing separator limit offset where having on of value passing default contains"},
    {quint16(Role::Suffix),
     "end asc desc nulls first last ignore respect over filter within group order partition rows range groups row "
     "preceding following unbounded current exclude no others ties at time local isnull notnull similar member sounds "
     "with without rollup cube totals overflow error truncate count null absent empty keep wrapper array unique keys "
     "format only percent binary boolean mode precision varying"},
    {quint16(Role::DatePart),
     "millennium century decade year years y yy yyy yyyy yr yrs isoyear quarter quarters q qq qtr month months m mm "
     "mon mons week weeks w wk ww isoweek iso_week weekiso weekofyear weekday dw day days d dd dayofweek dayofweekiso "
     "dayofmonth dayofyear dow doy dy isodow date hour hours h hh hr hrs minute minutes mi min mins n second seconds s "
     "ss sec secs millisecond milliseconds ms microsecond microseconds us mcs nanosecond nanoseconds ns epoch "
     "epoch_second epoch_millisecond epoch_microsecond epoch_nanosecond timezone_hour timezone_minute yearofweek"},
    {quint16(Role::LiteralType),
     "date time timestamp timestamptz timestamp_ntz timestamp_ltz timestamp_tz datetime numeric bignumeric decimal "
     "json jsonb uuid real double bigint integer int varchar char text bytea inet boolean binary x b u _utf8 _utf8mb4"},
    {quint16(Role::Join),
     "join inner left right full outer cross natural semi anti asof positional directed straight_join apply"},
    {quint16(Role::Clause),
     "from into where group having qualify window order sort cluster distribute limit offset fetch connect start for "
     "option using union intersect except minus returning"},
    {quint16(Role::Command),
     "insert update delete merge create drop alter declare exec execute go truncate begin commit rollback grant revoke "
     "print while return call use raiserror throw"},
    {quint16(Role::TakesDatePart),
     "dateadd datediff datediff_big date_add date_diff date_part datepart datename date_trunc datetrunc date_bucket "
     "timestampadd timestampdiff timeadd timediff timestamp_trunc timestamp_diff datetime_trunc datetime_diff "
     "time_trunc time_diff last_day extract"},
    {reservedBit,
     "account all alter analyse analyze and anti any array as asc asof asymmetric at authorization between binary both "
     "by case cast check collate collation column columns concurrently connect connection constraint create cross cube "
     "current current_catalog current_date current_path current_role current_schema current_time current_timestamp "
     "current_user database deallocate default deferrable delete desc describe distinct do drop else end escape except "
     "execute exists extract false fetch filter following for foreign freeze from full glob grant group grouping "
     "gscluster having ilike in increment initially inner insert intersect interval into is isnull issue join "
     "json_array json_exists json_object json_query json_table json_value key lambda lateral leading left like limit "
     "listagg localtime localtimestamp map minus natural normalize not notnull null of offset on only or order "
     "organization outer overlaps pivot pivot_longer pivot_wider placing positional prepare primary qualify recursive "
     "references regexp returning revoke right rlike rollup row rows sample schema select semi session_user set show "
     "similar skip some start struct summarize symmetric system_user table tablesample then time to trailing trigger "
     "trim true try_cast uescape union unique unknown unnest unpack unpivot update user using values variadic verbose "
     "view when whenever where window with"},
};

std::unordered_map<std::string_view, quint16> indexOfWords() {
    std::unordered_map<std::string_view, quint16> index;
    for (const auto& [bit, words] : wordLists)
        for (size_t start = 0, end = 0; start < words.size(); start = end + 1) {
            end = std::min(words.find(' ', start), words.size());
            index[words.substr(start, end - start)] |= bit;
        }
    return index;
}

} // namespace

quint16 rolesOf(QStringView word) {
    static const std::unordered_map<std::string_view, quint16> index = indexOfWords();
    constexpr qsizetype longest = 20;
    if (word.size() > longest)
        return 0;
    char lower[longest];
    for (qsizetype i = 0; i < word.size(); ++i) {
        const char16_t c = word[i].unicode();
        if (c > 127)
            return 0;
        lower[i] = char(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    }
    const auto found = index.find({lower, size_t(word.size())});
    return found == index.end() ? 0 : found->second;
}

bool isReserved(QStringView word) {
    return (rolesOf(word) & reservedBit) != 0;
}

} // namespace mw::sql
