package org.mlir4j.fortran.type;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** A derived type. It is known by its name, is given its members once, and may point to itself. */
@TypeDef("fir.type")
public abstract class RecordType extends FirType {
  /** A component or a length parameter. */
  public record Member(String name, Type type) {
    private boolean isSame(Member other) {
      return type == other.type && name.equals(other.name);
    }
  }

  private record Members(List<Member> parameters, List<Member> fields, boolean packed) {}

  private static final Members NONE = new Members(List.of(), List.of(), false);

  private volatile Members members = NONE;

  @Property
  public abstract String name();

  @Property
  abstract int generation();

  /** The derived type of this name. It has no members until {@link #define} gives them. */
  public static RecordType get(Context context, String name) {
    return Fir.recordType(context, name, context.typeNameGeneration());
  }

  /** Gives the type its members, and returns it. Throws if it already has others. */
  public final synchronized RecordType define(
      List<Member> parameters, List<Member> fields, boolean packed) {
    if (members != NONE) {
      if (!areSame(parameters, members.parameters) || !areSame(fields, members.fields)) {
        throw MlirException.of("derived type '%s' is already defined with other members", name());
      }
      return this;
    }
    Set<String> names = new HashSet<>();
    Set<Type> seen = new HashSet<>();
    for (Member parameter : parameters) {
      refuse(!FirTypes.isInteger(parameter.type), parameter.type);
      verifyNew(names, parameter);
    }
    for (Member field : fields) {
      verifyHoldsData(field.type);
      refuse(
          field.type instanceof BoxCharType
              || field.type instanceof ReferenceType
              || field.type instanceof TypeDescType,
          field.type);
      refuse(holdsByValue(field.type, seen), this);
      verifyNew(names, field);
    }
    members = new Members(List.copyOf(parameters), List.copyOf(fields), packed);
    return this;
  }

  /** Whether a value of a type has one of this type inside it. */
  private boolean holdsByValue(Type outer, Set<Type> seen) {
    Deque<Type> pending = new ArrayDeque<>(List.of(outer));
    while (!pending.isEmpty()) {
      Type type = FirTypes.scalar(pending.pop());
      if (type == this) {
        return true;
      }
      if (type instanceof RecordType record && seen.add(type)) {
        record.fields().forEach(field -> pending.push(field.type));
      } else if (type instanceof TupleType tuple && seen.add(type)) {
        pending.addAll(tuple.members());
      }
    }
    return false;
  }

  private void verifyNew(Set<String> names, Member member) {
    if (!names.add(member.name)) {
      throw MlirException.of("derived type '%s' has two members named '%s'", name(), member.name);
    }
  }

  private static boolean areSame(List<Member> a, List<Member> b) {
    boolean same = a.size() == b.size();
    for (int i = 0; same && i < a.size(); i++) {
      same = a.get(i).isSame(b.get(i));
    }
    return same;
  }

  /** The length parameters. */
  public final List<Member> parameters() {
    return members.parameters;
  }

  /** The components. */
  public final List<Member> fields() {
    return members.fields;
  }

  /** The types of the components. */
  public final List<Type> fieldTypes() {
    return fields().stream().map(Member::type).toList();
  }

  /** Whether there is no padding between the components. */
  public final boolean isPacked() {
    return members.packed;
  }

  /** The position of a component, or -1. */
  public final int indexOf(String field) {
    List<Member> fields = fields();
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).name.equals(field)) {
        return i;
      }
    }
    return -1;
  }

  @Parse
  static RecordType parse(Parser in) {
    in.expect('<');
    RecordType type = get(in.context(), in.keyword());
    List<Member> parameters = parseMembers(in, '(', ')');
    boolean packed = in.accept('<');
    List<Member> fields = parseMembers(in, '{', '}');
    if (packed) {
      in.expect('>');
    }
    in.expect('>');
    return parameters.isEmpty() && fields.isEmpty()
        ? type
        : type.define(parameters, fields, packed);
  }

  private static List<Member> parseMembers(Parser in, char open, char close) {
    if (!in.accept(open)) {
      return List.of();
    }
    List<Member> members =
        in.separated(() -> {
          String name = in.keyword();
          in.expect(':');
          return new Member(name, in.type());
        });
    in.expect(close);
    return members;
  }

  @Override
  public void printSyntax(Printer out) {
    out.print('<').print(name());
    if (members != NONE && !out.isInside(this)) {
      out.inside(
          this,
          () -> {
            printMembers(out, "(", parameters(), ")");
            printMembers(out, isPacked() ? "<{" : "{", fields(), isPacked() ? "}>" : "}");
          });
    }
    out.print('>');
  }

  private static void printMembers(Printer out, String open, List<Member> members, String close) {
    for (int i = 0; i < members.size(); i++) {
      out.print(i == 0 ? open : ",")
          .print(members.get(i).name)
          .print(':')
          .print(members.get(i).type);
    }
    out.print(members.isEmpty() ? "" : close);
  }
}
