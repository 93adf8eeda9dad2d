! Common blocks, equivalence, data, entry, alternate returns and statement functions.
program legacy
  implicit none
  integer :: counts(4), blank, word, table(2, 3), i, twice
  real :: ratio
  integer(2) :: halves(2)
  logical :: flags(3)
  complex :: units(2)
  common /totals/ counts, ratio
  common blank
  equivalence (word, halves)
  data table /2*1, 3*5, 9/, flags /3*.true./, units /(1, 0), (0, 1)/
  twice(i) = 2 * i
  word = 65538
  blank = twice(4)
  call add(2)
  call add_all
  print *, counts, halves, blank, table, flags
  print '(5f5.1)', ratio, units
  call check(-1, *10)
  print *, 'not reached'
10 print *, 'negative'
end program

block data
  integer :: counts(4)
  common /totals/ counts, ratio
  data counts /1, 2, 3, 4/, ratio /0.5/
end block data

subroutine add(at)
  integer :: at, counts(4)
  common /totals/ counts, ratio
  counts(at) = counts(at) + 10
  return
entry add_all
  counts = counts + 100
end subroutine

subroutine check(n, *)
  if (n < 0) return 1
end subroutine
