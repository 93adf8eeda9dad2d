package org.mlir4j.pdl.pdll;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Spelling;
import org.mlir4j.ir.location.Location;
import org.mlir4j.pdl.pdll.syntax.Span;

/** The names that are known at one place. An inner scope cannot hide a name of an outer one. */
final class Scope {
  /** What kind of code this is. */
  enum Section {
    PATTERN,
    CONSTRAINT,
    REWRITE
  }

  /** What a name means: a {@link Variable}, a {@link Callee}, or the pattern's syntax. */
  private record Entry(Object meaning, Location place) {}

  final Section section;
  final Imports imports;
  final Nesting nesting;
  final List<Pdll.Mention> mentions;

  /** All scopes share these, and each removes its own when it closes. */
  private final SequencedMap<String, Entry> names;

  Scope(Imports imports) {
    this(Section.PATTERN, imports, new Nesting(), new ArrayList<>(), new LinkedHashMap<>());
  }

  private Scope(
      Section section,
      Imports imports,
      Nesting nesting,
      List<Pdll.Mention> mentions,
      SequencedMap<String, Entry> names) {
    this.section = section;
    this.imports = imports;
    this.nesting = nesting;
    this.mentions = mentions;
    this.names = names;
  }

  <T> T inside(Section inner, Function<Scope, T> work) {
    int known = names.size();
    try {
      return work.apply(new Scope(inner, imports, nesting, mentions, names));
    } finally {
      while (names.size() > known) {
        names.pollLastEntry();
      }
    }
  }

  void define(@Nullable Span name, Object meaning) {
    if (name == null || name.text().equals("_")) {
      return;
    }
    Entry earlier = names.putIfAbsent(name.text(), new Entry(meaning, name.location()));
    if (earlier != null) {
      throw name.error("'%s' is defined twice", name.text())
          .note(earlier.place, "it is first defined here");
    }
    String type =
        switch (meaning) {
          case Variable variable -> variable.sort().toString();
          case Callee callee -> callee.toString();
          default -> "Pattern";
        };
    mentions.add(new Pdll.Mention(name, name.location(), type));
  }

  /** The names that are known here. */
  List<String> names() {
    return List.copyOf(names.keySet());
  }

  /** A name from TableGen gives way to one that is there. */
  boolean offer(Callee constraint, Location place) {
    return names.putIfAbsent(constraint.name(), new Entry(constraint, place)) == null;
  }

  Term lookUp(Span name) {
    Entry entry = names.get(name.text());
    if (entry == null) {
      throw name.error(
          "'%s' is not defined%s", name.text(), Spelling.hint(name.text(), names.keySet()));
    }
    Term term =
        switch (entry.meaning) {
          case Variable variable -> variable.reference(name);
          case Callee callee -> new Term(name, callee, _ -> List.of());
          default -> throw name.error("'%s' is a pattern, which has no value", name.text());
        };
    mentions.add(new Pdll.Mention(name, entry.place, term.sort().toString()));
    return term;
  }
}
