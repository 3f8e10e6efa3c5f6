import { pagesOf } from "../../plumbing/database/pages";
import type { PlayerTables } from "../players/player-data";

const PAGE_SIZE = 500;

export const REPORT_TABLES: PlayerTables = {
  name_reports: {
    // Signing up sheds no report, and does not let one person report twice.
    async merge(tx, { guestId, playerId }) {
      const where = { OR: [{ subjectId: guestId }, { reporterId: guestId }] };
      const reports = await tx.nameReport.findMany({ where });
      const heir = <Id>(id: Id): Id | string => (id === guestId ? playerId : id);
      const data = reports.map((row) => ({ ...row, subjectId: heir(row.subjectId), reporterId: heir(row.reporterId) }));
      await tx.nameReport.deleteMany({ where });
      await tx.nameReport.createMany({ data, skipDuplicates: true });
    },
    // Those made, and those received. Neither says who the other player is.
    export: {
      as: "nameReports",
      async *read(db, userId) {
        const pages = pagesOf<{ id: string; subjectId: string; name: string; at: Date }>(PAGE_SIZE, (take, last) =>
          db.nameReport.findMany({
            where: { OR: [{ subjectId: userId }, { reporterId: userId }], id: last && { gt: last.id } },
            orderBy: { id: "asc" },
            take,
          }),
        );
        for await (const page of pages)
          yield page.map(({ subjectId, name, at }) => ({ name, at, isAboutYou: subjectId === userId }));
      },
    },
    erase: "by foreign key",
  },
};
