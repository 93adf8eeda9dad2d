package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parallel;

/**
 * Reads a long run of top-level ops on several threads. It guesses that ops start on lines that are
 * indented like the current one, and keeps a piece only if the one before ended exactly there.
 */
final class ParallelReader {
  private static final int SMALLEST_PIECE = 128 << 10;
  private static final int PIECES_PER_THREAD = 8;

  private final OpParser in;
  private final List<Integer> starts = new ArrayList<>();

  private record Piece(OpParser parser, List<Operation> ops) {}

  ParallelReader(OpParser in) {
    this.in = in;
  }

  static boolean isWorthwhile(OpParser in) {
    return in.end - in.position > 4 * SMALLEST_PIECE
        && in.context.threads() > 1
        && in.atKeyword()
        && in.values.isEmpty();
  }

  /** Returns whether there is more than one. */
  boolean findPieces() {
    int newline = in.position - 1;
    while (newline >= 0 && (in.text[newline] == ' ' || in.text[newline] == '\t')) {
      newline--;
    }
    int indent = in.position - newline - 1;
    int length = in.wordEnd(in.position) - newline - 1;
    int step =
        Math.max(
            SMALLEST_PIECE, (in.end - in.position) / (PIECES_PER_THREAD * in.context.threads()));
    starts.add(in.position);
    for (int at = in.position + step, giveUp = in.position + (in.end - in.position) / 3;
        at < in.end - length && (at < giveUp || starts.size() > 1);
        at++) {
      if (in.text[at - 1] == '\n' && seemsToStartOp(at, newline + 1, indent, length)) {
        starts.add(at + indent);
        at += Math.min(step, in.end - at - 1);
      }
    }
    return starts.size() > 1;
  }

  /** Whether a line starts with the model's word, or with another word at its depth. */
  private boolean seemsToStartOp(int line, int model, int indent, int length) {
    return SliceTable.same(in.text, model, line, length)
        || ((indent > 0 || in.text[line - 2] == '}')
            && SliceTable.same(in.text, model, line, indent)
            && Scanner.isLetter(in.text[line + indent]));
  }

  /**
   * * Returns whether anything was read. What is left, an error too, is for the main parser to
   * read.
   */
  boolean readInto(Block block) {
    @Nullable Piece[] pieces = new Piece[starts.size()];
    Parallel.forEach(
        in.context,
        pieces.length,
        i ->
            pieces[i] =
                readPiece(starts.get(i), i + 1 < pieces.length ? starts.get(i + 1) : in.end));
    for (int i = 0; i < pieces.length && in.position == starts.get(i); i++) {
      Piece piece = pieces[i];
      if (piece == null) {
        break;
      }
      piece.ops.forEach(block::append);
      in.regions.takeDeferred(piece.parser.regions);
      in.advanceTo(piece.parser.lastEnd);
    }
    return in.position != starts.getFirst();
  }

  private @Nullable Piece readPiece(int start, int limit) {
    OpParser parser = new OpParser(in.context, in.source, start, in.end, in.scope.fork());
    parser.regions.continueFrom(in.regions);
    List<Operation> ops = new ArrayList<>();
    try {
      while (parser.position < limit && (parser.atKeyword() || parser.at('"'))) {
        ops.add(parser.regions.ops().read());
      }
    } catch (MlirException e) {
      return null;
    }
    return parser.values.isEmpty() && !parser.regions.namesBlocks() && parser.scope.isShareable()
        ? new Piece(parser, ops)
        : null;
  }
}
