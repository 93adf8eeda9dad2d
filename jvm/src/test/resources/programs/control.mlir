// A loop with two entries, whose blocks swap their arguments.
func.func @tangle(%n: i32, %odd: i1) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  cf.cond_br %odd, ^a(%n, %zero, %one : i32, i32, i32), ^b(%n, %one, %zero : i32, i32, i32)
^a(%i: i32, %x: i32, %y: i32):
  %sum = arith.addi %x, %y : i32
  cf.br ^b(%i, %y, %sum : i32, i32, i32)
^b(%j: i32, %p: i32, %q: i32):
  %left = arith.subi %j, %one : i32
  cf.switch %left : i32, [
    default: ^a(%left, %p, %q : i32, i32, i32),
    0: ^end,
    3: ^b(%left, %q, %p : i32, i32, i32)
  ]
^end:
  return %q : i32
}

func.func @classify(%n: i64) -> i32 {
  %a = arith.constant 1 : i32
  %b = arith.constant 2 : i32
  %c = arith.constant 3 : i32
  cf.switch %n : i64, [default: ^r(%c : i32), 1: ^r(%a : i32), 4294967297: ^r(%b : i32)]
^r(%v: i32):
  return %v : i32
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %ten = arith.constant 10 : i32
  %shift = arith.constant 32 : i64
  %one = arith.constant 1 : i64
  scf.for %i = %c0 to %c3 step %c1 {
    %odd = arith.index_cast %i : index to i1
    %t = func.call @tangle(%ten, %odd) : (i32, i1) -> i32
    %wide = arith.index_cast %i : index to i64
    %high = arith.shli %wide, %shift : i64
    %key = arith.ori %high, %one : i64
    %k = func.call @classify(%key) : (i64) -> i32
    %r = scf.index_switch %i -> i32
    case 1 {
      %v = scf.execute_region -> i32 {
        cf.cond_br %odd, ^yes, ^no
      ^yes:
        scf.yield %t : i32
      ^no:
        scf.yield %k : i32
      }
      scf.yield %v : i32
    }
    default {
      scf.yield %ten : i32
    }
    vector.print %t : i32 punctuation <comma>
    vector.print %k : i32 punctuation <comma>
    vector.print %r : i32
  }
  %low = arith.constant 100 : i8
  %high = arith.constant 200 : i8
  %step = arith.constant 40 : i8
  scf.for unsigned %i = %low to %high step %step : i8 {
    vector.print %i : i8
  }
  return
}
