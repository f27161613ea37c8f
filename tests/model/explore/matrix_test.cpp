#include "model/explore/matrix.h"
#include "tests/support/check.h"

#include <random>

using namespace mw;

namespace {

lineage::DomainMatrix domainsNamed(int count) {
    lineage::DomainMatrix matrix;
    for (int i = 0; i < count; ++i)
        matrix.domains << QString::number(100 + i);
    return matrix;
}

std::vector<std::vector<bool>> reachOf(const explore::Matrix& matrix) {
    std::vector reaches(matrix.size(), std::vector<bool>(matrix.size()));
    for (int via = -1; via < matrix.size(); ++via)
        for (int from = 0; from < matrix.size(); ++from)
            for (int to = 0; to < matrix.size(); ++to)
                if (via < 0 ? matrix.at(from, to) > 0 : reaches[from][via] && reaches[via][to])
                    reaches[from][to] = true;
    return reaches;
}

} // namespace

TEST_CASE("Only what closes a cycle lies below the diagonal, and the totals add up", "[explore]") {
    std::minstd_rand dice(4);
    for (int round = 0; round < 40; ++round) {
        const int count = 2 + int(dice() % 25);
        lineage::DomainMatrix domains = domainsNamed(count);
        const int total = int(dice() % unsigned(2 * count));
        for (int i = 0; i < total; ++i)
            domains.cells[{int(dice() % unsigned(count)), int(dice() % unsigned(count))}].emplace_back();
        const explore::Matrix matrix = explore::orderedMatrix(domains, count);
        const auto reaches = reachOf(matrix);
        int wronglyBelow = 0;
        for (int row = 0; row < count; ++row)
            for (int column = 0; column < row; ++column)
                wronglyBelow += matrix.at(row, column) > 0 && !reaches[column][row] ? 1 : 0;
        CHECK(wronglyBelow == 0);

        const explore::Matrix folded = explore::orderedMatrix(domains, 5);
        CHECK(folded.size() == std::min(count, 5));
        qsizetype named = 0;
        int supplied = 0;
        for (const explore::Matrix::Line& line : folded.lines) {
            named += line.domains.size();
            supplied += line.supplies;
        }
        CHECK(named == count);
        CHECK(supplied == total);
    }
}

TEST_CASE("A hub comes first, and the domains of a cluster stand together", "[explore]") {
    lineage::DomainMatrix domains = domainsNamed(16);
    for (int from = 0; from < 16; ++from)
        for (int to = 0; to < 15; ++to)
            if (from == 15 || (from != to && from % 3 == to % 3))
                domains.cells[{from, to}].resize(3);
    domains.cells[{0, 15}].resize(1);
    const explore::Matrix matrix = explore::orderedMatrix(domains, 16);
    CHECK(matrix.lines[0].title == "115");
    REQUIRE(matrix.clusters == std::vector<std::pair<int, int>>{{1, 6}, {6, 11}, {11, 16}});
    for (const auto& [first, end] : matrix.clusters)
        for (int line = first; line < end; ++line)
            CHECK(matrix.lines[line].title.toInt() % 3 == matrix.lines[first].title.toInt() % 3);
}
