package org.mlir4j.llvm.importer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads metadata. */
final class MetadataReader {
  private final Lexer in;
  private final Unit unit;
  private final ConstantReader constants;

  MetadataReader(Lexer in, Unit unit, ConstantReader constants) {
    this.in = in;
    this.unit = unit;
    this.constants = constants;
  }

  /** Reads {@code !name = ...}. */
  void definition() {
    int start = in.offset();
    Word name = in.name('!');
    in.expect('=');
    if (name.number >= 0) {
      fill(unit.nodes.define(name, start));
    } else {
      unit.namedMetadata
          .computeIfAbsent(name.text, key -> new ArrayList<>())
          .addAll(node().nodes());
    }
  }

  MetadataNode.Attachment attachment() {
    return new MetadataNode.Attachment(in.name('!').text, node());
  }

  /** Whether an attachment comes next, and not the definition of a node. */
  boolean atAttachment() {
    if (in.peek() != '!') {
      return false;
    }
    int start = in.offset();
    in.name('!');
    boolean attached = in.peek() != '=';
    in.moveTo(start);
    return attached;
  }

  MetadataNode node() {
    int start = in.offset();
    return in.peek() == '!' && Lexer.isDigit(in.peekSecond())
        ? unit.nodes.use(in.name('!'), start)
        : fill(new MetadataNode());
  }

  private MetadataNode fill(MetadataNode node) {
    in.enter();
    node.offset = in.offset();
    node.distinct = in.accept("distinct");
    in.expect('!');
    if (in.accept('{')) {
      while (in.hasItem(node.size() == 0, '}')) {
        node.operands.add(operand());
      }
    } else {
      node.kind = in.word("metadata").text;
      in.expect('(');
      while (in.hasItem(node.size() == 0, ')')) {
        if (!node.kind.equals("DIExpression")) {
          node.names.add(in.word("the name of a field").text);
          in.expect(':');
        }
        node.operands.add(field());
      }
    }
    in.leave();
    return node;
  }

  @Nullable Object operand() {
    if (in.peek() == '!' && in.peekSecond() == '"') {
      in.expect('!');
      return in.stringAttr();
    }
    return in.peek() == '!' || in.at("distinct")
        ? node()
        : in.accept("null") ? null : constants.typed();
  }

  private @Nullable Object field() {
    if (in.peek() == '"') {
      return in.stringAttr();
    }
    if (in.peek() == '!'
        || in.at("null")
        || in.at("distinct")
        || (in.peek() == 'i' && Lexer.isDigit(in.peekSecond()))
        || in.at("ptr")
        || in.at("float")
        || in.at("double")) {
      return operand();
    }
    List<Object> parts = new ArrayList<>(1);
    do {
      parts.add(in.atDigit() || in.peek() == '-' ? number() : in.word("a value").text);
    } while (in.accept('|'));
    return parts.size() == 1 ? parts.getFirst() : parts;
  }

  /** An enumerator may be too wide for a long, and is then kept as text. */
  private Object number() {
    if (in.atShortInteger()) {
      return in.integer();
    }
    String text = in.literal();
    return text.matches("-?[0-9]{1,20}") ? Long.valueOf(new BigInteger(text).longValue()) : text;
  }
}
