// As much of an op definition as PDLL reads.
def ins;
def outs;
class TypeConstraint;
class Type : TypeConstraint;
class Variadic : TypeConstraint;
class Optional : TypeConstraint;
class Attr;
class Dialect { string name = "t"; }
def T : Dialect;
def Number : Type;
def Label : Attr;
class Op<string mnemonic, dag given, dag made> {
  Dialect opDialect = T;
  string opName = mnemonic;
  dag arguments = given;
  dag results = made;
}
def Split : Op<"split", (ins Number:$whole, Label:$label, Number:$at), (outs Number:$head, Variadic<>:$tail)>;
def Both : Op<"both", (ins Variadic<>:$left, Optional<>:$right), (outs Number:$a, Number:$b)>;
