<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><BkToCstmrStmt><Stmt>
<Acct><Id><IBAN>CH0000000000055009911</IBAN></Id></Acct>
<Ntry><Amt Ccy="CHF">1254.50</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts><Cd>BOOK</Cd></Sts>
  <BookgDt><DtTm>2025-03-05T23:30:00-08:00</DtTm></BookgDt>
  <NtryDtls>
    <TxDtls><Amt Ccy="CHF">4.50</Amt><RltdPties><Cdtr><Pty><Nm>Café Zoë</Nm></Pty></Cdtr></RltdPties></TxDtls>
    <TxDtls><Amt Ccy="CHF">1250</Amt><RmtInf><Ustrd>Rent for</Ustrd><Ustrd>March</Ustrd></RmtInf></TxDtls>
  </NtryDtls></Ntry>
<Ntry><Amt Ccy="CHF">2100.00</Amt><CdtDbtInd>CRDT</CdtDbtInd><BookgDt><Dt>2025-03-14</Dt></BookgDt>
  <NtryDtls><TxDtls><RltdPties><Dbtr><Nm>Acme</Nm></Dbtr><Cdtr><Nm>Robin</Nm></Cdtr></RltdPties></TxDtls></NtryDtls></Ntry>
<Ntry><Amt Ccy="CHF">61.07</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts><Cd>PDNG</Cd></Sts><ValDt><Dt>2025-03-21</Dt></ValDt></Ntry>
</Stmt></BkToCstmrStmt></Document>
