-- Written for SQLite and PostgreSQL alike. BLOB becomes BYTEA on PostgreSQL.

CREATE TABLE "Server" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "locale" TEXT NOT NULL,
  "language" TEXT,
  "windowMs" INTEGER NOT NULL,
  "refereeRoleId" TEXT,
  "commentatorRoleId" TEXT,
  "noticeChannelId" TEXT
);

CREATE TABLE "Member" (
  "guildId" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "direct" BOOLEAN NOT NULL,
  "reminders" BOOLEAN NOT NULL,
  PRIMARY KEY ("guildId", "userId")
);

CREATE TABLE "Game" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "guildId" TEXT NOT NULL,
  "shard" INTEGER NOT NULL,
  "kind" TEXT NOT NULL,
  "title" TEXT NOT NULL,
  "hostId" TEXT,
  "channelId" TEXT NOT NULL,
  "occupies" TEXT,
  "over" BOOLEAN NOT NULL,
  "pausedAt" DOUBLE PRECISION,
  "blocked" BOOLEAN NOT NULL,
  "format" INTEGER NOT NULL,
  "state" TEXT NOT NULL,
  "version" INTEGER NOT NULL,
  "posted" INTEGER NOT NULL,
  "createdAt" DOUBLE PRECISION NOT NULL
);
CREATE UNIQUE INDEX "Game_occupies_key" ON "Game" ("occupies");
CREATE INDEX "Game_guildId_kind_over_idx" ON "Game" ("guildId", "kind", "over");
CREATE INDEX "Game_channelId_createdAt_idx" ON "Game" ("channelId", "createdAt");

CREATE TABLE "Event" (
  "gameId" TEXT NOT NULL REFERENCES "Game" ("id"),
  "version" INTEGER NOT NULL,
  "interactionId" TEXT,
  "at" DOUBLE PRECISION NOT NULL,
  "data" TEXT NOT NULL,
  PRIMARY KEY ("gameId", "version")
);
CREATE UNIQUE INDEX "Event_interactionId_key" ON "Event" ("interactionId");

CREATE TABLE "Post" (
  "gameId" TEXT NOT NULL REFERENCES "Game" ("id"),
  "seq" INTEGER NOT NULL,
  "data" TEXT NOT NULL,
  PRIMARY KEY ("gameId", "seq")
);

CREATE TABLE "Message" (
  "gameId" TEXT NOT NULL REFERENCES "Game" ("id"),
  "slot" TEXT NOT NULL,
  "channelId" TEXT NOT NULL,
  "messageId" TEXT NOT NULL,
  PRIMARY KEY ("gameId", "slot")
);
CREATE UNIQUE INDEX "Message_messageId_key" ON "Message" ("messageId");

CREATE TABLE "Deadline" (
  "gameId" TEXT NOT NULL REFERENCES "Game" ("id"),
  "slot" TEXT NOT NULL,
  "call" INTEGER NOT NULL,
  "awaited" TEXT NOT NULL,
  "windowMs" INTEGER NOT NULL,
  "vote" BOOLEAN NOT NULL,
  "postSeq" INTEGER NOT NULL,
  "dueAt" DOUBLE PRECISION,
  "wakeAt" DOUBLE PRECISION,
  "reminded" BOOLEAN NOT NULL,
  PRIMARY KEY ("gameId", "slot")
);
CREATE INDEX "Deadline_wakeAt_idx" ON "Deadline" ("wakeAt");

CREATE TABLE "Shard" (
  "id" INTEGER NOT NULL PRIMARY KEY,
  "count" INTEGER NOT NULL,
  "seenAt" DOUBLE PRECISION NOT NULL
);

CREATE TABLE "Image" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "guildId" TEXT NOT NULL,
  "ownerId" TEXT,
  "bytes" BLOB NOT NULL
);
CREATE INDEX "Image_guildId_idx" ON "Image" ("guildId");

CREATE TABLE "Deck" (
  "guildId" TEXT NOT NULL,
  "key" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "ownerId" TEXT NOT NULL,
  "size" INTEGER NOT NULL,
  "data" TEXT NOT NULL,
  PRIMARY KEY ("guildId", "key")
);

CREATE TABLE "Appearance" (
  "gameId" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "guildId" TEXT NOT NULL,
  "won" INTEGER NOT NULL,
  "passes" INTEGER NOT NULL,
  "goals" INTEGER NOT NULL,
  "saves" INTEGER NOT NULL,
  "hits" INTEGER NOT NULL,
  "catches" INTEGER NOT NULL,
  "lapses" INTEGER NOT NULL,
  "answers" INTEGER NOT NULL,
  "answerMs" DOUBLE PRECISION NOT NULL,
  PRIMARY KEY ("gameId", "userId")
);
CREATE INDEX "Appearance_guildId_userId_idx" ON "Appearance" ("guildId", "userId");
